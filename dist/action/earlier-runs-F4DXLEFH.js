import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
import{a,b,c}from"./chunk-OGZO3H7D.js";import"./chunk-364LS3WH.js";import"./chunk-M2J6POCY.js";import"./chunk-IDFTVAJU.js";export{c as artifactsOf,a as getRun,b as pushRuns};
