import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
function o(t){let e=new Map;return n=>{let r=e.get(n);return r===void 0&&!e.has(n)&&(r=t(n),e.set(n,r)),r}}function V(t){let e=o(t);return()=>e()}function s(t){let e=new WeakMap;return n=>(e.has(n)||e.set(n,t(n)),e.get(n))}export{o as a,V as b,s as c};
