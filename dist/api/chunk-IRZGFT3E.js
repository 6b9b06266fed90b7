import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
function r(){return process.uptime()*1e3}function m(s,u){let n,o=e=>{let i=Math.min(e,100),c=r();n=setTimeout(()=>{let t=r()-c;t>i+100?o(e):t<e?o(e-t):u()},i)};return o(s),()=>clearTimeout(n)}export{r as a,m as b};
