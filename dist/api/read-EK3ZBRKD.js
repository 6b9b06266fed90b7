import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
import{S as a}from"./chunk-YRPRHMH3.js";import"./chunk-7BOXRWQU.js";import"./chunk-4LTERVTP.js";import"./chunk-IXBM42WO.js";import"./chunk-27UX3JSD.js";import"./chunk-5KTASJC2.js";import"./chunk-62SE5NGZ.js";import"./chunk-IDFTVAJU.js";export{a as readManifest};
