import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
function t(e){return e?.code}function r(e){let n=String(e?.message??e);return/^E[A-Z0-9]+: (.*?), \w+/.exec(n)?.[1]??n}export{t as a,r as b};
