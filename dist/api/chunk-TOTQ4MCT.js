import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
var e="127.0.0.1";export{e as a};
