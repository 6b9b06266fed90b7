import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
var s={streamBytes:67108864,jsonBytes:268435456,yamlBytes:16777216,depth:1e3,bulkyValues:8e6,cases:1e6,expressionMs:1e4},e=60;export{s as a,e as b};
