import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
function i(){let r=[];return{promise:new Promise(e=>r.push(e)),resolve:e=>r[0]?.(e)}}function n(r){return{write:e=>{r.then(t=>t?.write(e))},closeStdin:()=>{r.then(e=>e?.closeStdin())},kill:()=>{r.then(e=>e?.kill())}}}export{i as a,n as b};
