import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
import{f as a,g as b,h as c}from"./chunk-7FKIQKMV.js";import"./chunk-RLDVX4SU.js";import"./chunk-E7BASQXR.js";import"./chunk-B3AFGWBX.js";export{c as compileJsonata,b as compileProgram,a as problemOf};
