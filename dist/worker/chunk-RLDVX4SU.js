import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
function o(e){return e?.code}function i(e){let n=String(e?.message??e);return/^E[A-Z0-9]+: (.*?), \w+/.exec(n)?.[1]??n}export{o as a,i as b};
