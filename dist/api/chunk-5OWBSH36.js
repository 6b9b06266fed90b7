import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
var l=/[\u00a0\u2007\u202f]/,o="this line is indented with no-break spaces; replace them with plain spaces",c="this line is indented with tabs, which YAML forbids; replace them with spaces",p="the text is inside a Markdown fence; delete this line, the closing one and whatever is outside them";function a(n){let e=n.search(/^(?:```|~~~)/m);return e<0?void 0:{problem:p,line:n.slice(0,e).split(`
`).length}}function d(n,e){let s=n.split(`
`,e+1),r=[e,e-1,e+1].flatMap(t=>{let i=/^(?:\s|-(?=\s))*(?=[^\s#])/.exec(s[t-1]??"")?.[0]??"";return i.includes("	")?{problem:c,line:t}:l.test(i)?{problem:o,line:t}:[]});return a(n)??r[0]}export{l as a,o as b,a as c,d};
