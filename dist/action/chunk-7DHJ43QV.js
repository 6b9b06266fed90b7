import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
function l(o){let i=[0];for(let n=o.indexOf(`
`);n>=0;n=o.indexOf(`
`,n+1))i.push(n+1);return n=>{let[e,r]=[0,i.length-1];for(;e<r;){let t=e+r+1>>1;i[t]<=n?e=t:r=t-1}return{line:e+1,column:n-i[e]+1}}}export{l as a};
