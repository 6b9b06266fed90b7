import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
import{f as a,g as b,h as c}from"./chunk-4L42ZFFD.js";import"./chunk-RLDVX4SU.js";import"./chunk-UDE76SVA.js";import"./chunk-DGGMDZBO.js";export{c as compileJsonata,b as compileProgram,a as problemOf};
