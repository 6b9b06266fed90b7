import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
import{h as a,i as b}from"./chunk-EBANQNOD.js";import"./chunk-K4FK366A.js";import"./chunk-27UX3JSD.js";import"./chunk-IRZGFT3E.js";import"./chunk-OHFTFQR7.js";import"./chunk-IDFTVAJU.js";export{b as directStarter,a as killTree};
