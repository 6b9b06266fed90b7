import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
import{f as a,g as b}from"./chunk-TAJUCQWE.js";import"./chunk-IRZGFT3E.js";import"./chunk-IXBM42WO.js";import"./chunk-27UX3JSD.js";import"./chunk-62SE5NGZ.js";import"./chunk-IDFTVAJU.js";export{b as directStarter,a as killTree};
