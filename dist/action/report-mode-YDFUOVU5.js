import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
import{b as $t}from"./chunk-VV7JEUAZ.js";import{A as pt,C as ut,D as dt,E as ft,F as gt,K as Y,L as ht,O as kt,c as Ge,f as Xe,g as Qe,h as Ze,i as et,j as V,k as K,l as E,m as A,n as tt,o as J,p as rt,q as nt,r as ot,s as k,t as st,u as it,v as at,w as lt,y as ct,z as mt}from"./chunk-37NO3BD5.js";import{D as bt,E as yt,H as xt,I as vt}from"./chunk-HEJPWCGR.js";import"./chunk-4P6LVVBL.js";import{d as wt}from"./chunk-FXYIMLYT.js";import{a as Je}from"./chunk-WIMZWCBW.js";import{b as Ke}from"./chunk-7COD5ASU.js";import{b as Ye}from"./chunk-3OILZKU5.js";import"./chunk-364LS3WH.js";import{D as _e,E as Ie,F as ae,G as Pe,H as De,I as We,L as me,M as Ve,b as w,c as v,d as Fe,f as ie,g as Ne,h as B,i as C,j as b,l as He,m as $,n as je,o as ze,p as _,q as O,r as I,s as P,u as U,w as D,z as Be}from"./chunk-I2TVWDU7.js";import{b as Oe,f as Ee,h as Le,i as qe,k as M,m as S,o as se}from"./chunk-2CHDDZTP.js";import{a as le,b as Ue,d as ce}from"./chunk-3ITWSASD.js";import{p as Ce}from"./chunk-6K4YUJVB.js";import{a as z,b as Ae}from"./chunk-DCJHUCOW.js";import"./chunk-M2J6POCY.js";import"./chunk-WSPA2VTI.js";import"./chunk-JLWW366Z.js";import"./chunk-JOGE4AHS.js";import{c as pe}from"./chunk-4LTERVTP.js";import{b as Re,d as Te}from"./chunk-K4FK366A.js";import{f as W}from"./chunk-27UX3JSD.js";import"./chunk-5KTASJC2.js";import{e as y,h as Me,i as j,m as f}from"./chunk-OHFTFQR7.js";import"./chunk-IDFTVAJU.js";import{join as Dr}from"node:path";var or={suites:({suite:e})=>e.name,"suite versions":({suite:e})=>e.version??"no version","suite contents":({suite:e})=>e.digest};function ue(e){let t=([r,o])=>{let n=e.map(o);return new Set(n).size<2?[]:[{what:r,values:n.map(i=>i.replace(/^(sha256:\w{12})\w+$/,"$1\u2026"))}]};return[...Object.entries(or).flatMap(t).slice(0,1),...t(["selections",r=>b(r)||"the whole suite"])]}var de=pe(({scores:e=[],results:t})=>e.some(({fp:r,fn:o})=>r+o>0)&&!t.some(({rule_errors:r})=>r)),sr=pe(({scores:e=[]})=>new Set(e.map(({rule:t})=>t)));function ir(e,{reason:t,problems:r=[],requirements:o=[]}){let n=a=>r.flatMap(c=>a.exec(c)?.[1]??[]),i=n(/^wrongly reported "(.*?)"(?:, as |$)/),s=t==="mismatch"?n(/^missed "(.*)"$/):o.filter(a=>sr(e).has(a));return i.length+s.length>0?{fp:i,fn:s}:void 0}function L(e,t){if(t.rule_errors){let{wrongly_reported:r,missed:o,variants:n}=t.rule_errors;return{fp:r,fn:o,variants:n}}return de(e)&&S(t)==="failed"?ir(e,t):void 0}function G(e,t){let r=new Map;for(let[o,n]of e.entries())for(let[i,s]of t(n)){let a=r.get(i)??{id:i,cells:e.map(()=>{})};a.cells[o]=s,r.set(i,a)}return[...r.values()].sort(Ae)}function x({cells:e}){return e.filter(t=>t!==void 0)}function R(e){let t=x(e).map(S);return new Set(t.filter(r=>r!=="not-run")).size>1}function ar(e){let t=ue(e).find(({what:o})=>o!=="selections"),r=new Set;return e.map((o,n)=>{let i=y(o.implementation),s=i;for(let l=2;r.has(s);l++)s=`${i} (${l})`;r.add(s);let a=[t&&(t.what==="suite contents"?t.values[n]:C(o)),b(o),!o.complete&&"incomplete",P(o),e.some(l=>l.implementation===o.implementation&&l.platform!==o.platform)&&o.platform],c=e.some((l,p)=>String(p)===s)||s===""?String(n):s;return{manifest:o,name:s,key:c,caveats:a.filter(l=>typeof l=="string").filter(Boolean)}})}function lr(e){let t=Ne(e[0]);return G(e,({results:r})=>ie(r,B)).sort((r,o)=>t(r.id,o.id))}function cr(e){return G(e,r=>K(r).map(o=>[Ze(o),o])).map(r=>{let{rule:o,variant:n}=x(r)[0];return{...r,rule:o,variant:n}}).sort(et)}function X({columns:e,scores:t,requirements:r}){if(t.length===0)return r;let o=new Set(t.map(({rule:n})=>n));for(let{manifest:n}of e){let i=n.results.filter(s=>S(s)==="failed"&&V(s)&&!L(n,s));for(let s of i.flatMap(a=>a.requirements??[]))o.delete(s)}return r.filter(({id:n})=>!o.has(n))}function Q(e){let t=new Map;for(let s of e.flatMap(({requirements:a=[]})=>a))t.get(s.id)?.cases||t.set(s.id,s);let r=e.some(({results:s})=>s.some(({tier:a})=>a!==null)),o=ue(e).map(({what:s})=>s),n=G(e,({results:s})=>ie(s,({requirements:a=[]})=>a)),i=new Map([...t.keys()].map((s,a)=>[s,a]));return{title:[...new Set(e.map(C))].join(", "),columns:ar(e),caution:o.length?`These runs are not like for like: they have different ${o.join(" and ")}.`:"",tiers:r?lr(e):[],requirements:n.map(s=>({cases:1,...t.get(s.id),...s})).sort((s,a)=>(i.get(s.id)??i.size)-(i.get(a.id)??i.size)),uncovered:[...t.values()].filter(({cases:s})=>s===0),scores:cr(e),cases:G(e,({results:s})=>s.map(a=>[a.id,a]))}}var fe=8;function he({name:e,caveats:t}){return t.length>0?`${e} (${t.join("; ")})`:e}function mr(e){let t=lt("Runs","implementation",e.map(i=>[he(i),i.manifest.summary])),r=e.map(({manifest:i})=>{let{green:s,rule:a}=D(i);return`${s?"\u2705 passed":"\u274C failed"}${a?` (${a})`:""}`}),o=e.some(({manifest:i})=>$(i)),n=(i,s)=>o?i.toSpliced(1,0,s):i;return{...t,head:[...n(t.head,"ladder"),"check"],align:n([...t.align],"l").join(""),rows:e.map(({manifest:i},s)=>[...n(t.rows[s]??[],$(i)),r[s]??""])}}function ge(e,[t,r],o,n,i){return Array.from({length:Math.ceil(e.length/fe)},(s,a)=>{let c=l=>l.slice(a*fe,(a+1)*fe);return{title:a===0?t:`${t}, continued`,head:[r,...c(e).map(he)],align:"",rows:o.map(l=>[n(l),...c(l.cells).map(p=>p===void 0?"":i(p))])}})}function St(e){return`${w(e)}/${e.total} (${v(e)})`}function pr(e){let t=e.map(({name:r,manifest:o})=>{let n=Ge(o),{stale:i}=n,s=u=>dt(ut(o,u,n[u]),n[u]),[a,c]=ct(o),l=Xe(i).map(u=>[u]),p={title:ft(i),head:[gt(i)],align:"l",rows:l};return[a,s("regressed"),s("fresh"),p,s("old"),c].map(u=>u&&{...u,title:`${u.title}: ${r}`})});return(t[0]??[]).flatMap((r,o)=>t.flatMap(n=>n[o]??[]))}function ur(e){let{columns:t,tiers:r,scores:o,cases:n,uncovered:i}=e,s=o.flatMap(({cells:c})=>t.flatMap((l,p)=>c[p]?{...c[p],run:he(l)}:[])),a=n.filter(c=>x(c).some(({status:l})=>l!=="passed")).sort((c,l)=>Number(R(l))-Number(R(c)));return[nt("Scoreboard",[],E(s).total),...pr(t),...ot(s),...ge(t,["By tier","tier"],r,({id:c})=>c,St),...ge(t,["By requirement","requirement"],X(e),c=>({text:O(c),url:c.url}),St),mt(i),...ge(t,["Cases that do not pass everywhere","case"],a,({id:c})=>c,c=>`${st(c.status)} ${ze(c)}`)]}function Z(e){let t=Q(e),{title:r,caution:o,columns:n}=t,i=n.map(({name:a,manifest:c})=>({name:a,...U(c)})),s=i.flatMap(({name:a,others:c})=>c.map(l=>`${a}: ${l}`));return Pe([`## Conformance: ${Be(r)||"no results"}`,o&&`> **${o}**`,ae(mr(n),0),...i.map(({name:a,ofScore:c})=>c&&Ie(`${a}: ${c}`)),s.length>0&&`### Warnings

${_e(s,"warning")}`,...ur(t).map(a=>ae(a,3))])}import{realpathSync as Qt}from"node:fs";import{join as Pr}from"node:path";import{hash as Ar}from"node:crypto";function Ct(e){return Array.isArray(e)?e.map(Ct).join(""):typeof e=="object"?e.markup:e===!1||e===void 0?"":Je(y(String(e)))}function m(e,...t){return{markup:e.map((r,o)=>r.replace(/\n +/g,`
`)+Ct(t[o])).join("")}}function Rt(e,t){let r=I(t);return r?m`<a href="${r}" rel="noreferrer">${e}</a>`:m`${e}`}function g(e){return`#${new URLSearchParams(Object.entries(e).map(([t,r])=>[t,y(String(r))]))}`}var dr=.015;function ee(e){let t=0,r=k.filter(({count:o})=>e[o]>0).map(({status:o,count:n})=>{let i=Math.ceil(1e3*Math.max(e[n]/e.total,dr));return t+=i,m`<rect class="${o}" x="${t-i}" y="-1" width="${i}" height="3"/>`});return m`<svg class="bar" viewBox="0 0 ${t||1} 1" preserveAspectRatio="none" role="img"><title>${Fe(e)}</title>${r}</svg>`}function T({name:e,caveats:t}){return[e.split(/(?=@)/).map(r=>m`<wbr>${r}`),t.map(r=>m` <span class="caveat">${r}</span>`)]}function Tt(e){return e.map(({name:t,manifest:r})=>{let{ofScore:o}=U(r);return o&&m`<p class="caution" role="note"><b>${t}</b>: ${o}</p>`})}function fr({manifest:e}){let t=r=>r?[r]:[];return[["Suite",[C(e),e.suite.digest]],["Selection",[b(e)||"the whole suite"]],["Command",t(e.command)],["Platform",t(e.platform)],["Ran at",[e.ran_at]],["Digest",[e.digest]],["Since the baseline",t(e.changes&&_(e.changes))],["Warnings",e.warnings??[]],...pt(e).map(({title:r,rows:o})=>[r,o.map(n=>n.map(at).join(" \xD7 "))])]}function Mt(e){let t=fr(e).filter(([,o])=>o.length>0).map(([o,n])=>m`<dt>${o}</dt>${n.map(i=>m`<dd>${i}</dd>`)}`),{length:r}=e.manifest.warnings??[];return m`<details>
    <summary>${T(e)} ${r>0&&m`<small>${f(r,"warning")}</small>`}</summary>
    <dl>${t}</dl>
  </details>`}var Ot=8,gr=30,F=m`<td class="absent">not in this run</td>`;function be(e,t,r){let o=t.map(n=>m`<th scope="col">${T(n)}</th>`);return m`<div class="matrix" role="region" aria-label="Results by ${e.toLowerCase()}" tabindex="0"><table>
    <thead><tr><th scope="col">${e}</th>${o}</tr></thead>
    ${r}
  </table></div>`}function ye(e){return m`<label class="unfold"><input type="checkbox" autocomplete="off"> ${e}</label>`}function q(e,t,r,o,n=", with nothing amiss"){let i=r.filter(({flawless:u})=>!u).slice(0,gr),s=new Set(r.length<=2*Ot?r:i);for(let u of r)s.size<Ot&&s.add(u);let a=r.map(u=>m`<tr${!s.has(u)&&m` class="later"`}>${u.cells}</tr>\n`),c=m`<tbody>${a}</tbody>${o&&m`<tfoot><tr>${o.cells}</tr></tfoot>`}`,l=r.filter(u=>!s.has(u)),p=ye(`Show ${l.length} more${l.every(({flawless:u})=>u)?n:""}`);return m`${be(e,t,c)}${l.length>0&&p}`}function Et(e,t,r,{id:o,cells:n}){let i=(s,a)=>s?m`<td><a class="share" href="${g({run:e[a].key,[t]:o})}">
        <b>${v(s)}</b> <small>${w(s)}/${s.total}</small>${ee(s)}</a></td>`:F;return{cells:m`<th scope="row">${r}</th>${n.map(i)}`,flawless:n.every(s=>s&&s.passed===s.total)}}function te({id:e,title:t,url:r},o){return m`${Rt(e,r)}${o}${t&&t!==e&&m` <span class="title">${t}</span>`}`}function Lt({columns:e,tiers:t}){let r=t.map(o=>Et(e,"tier",o.id,o));return q("Tier",e,r)}function qt(e,t){let r=t.map(o=>Et(e,"requirement",te(o),o));return q("Requirement",e,r)}function At({uncovered:e}){return m`<ul class="uncovered">${e.map(t=>m`<li>${te(t)}</li>`)}</ul>`}function re(e,t,r){return r.length>0&&m`<label>${t} <select name="${e}">
      <option value="">any</option>
      ${r.map(([o,n])=>m`<option value="${o}">${n}</option>`)}
    </select></label>`}function Ft({columns:e,tiers:t,requirements:r},o){let n=it(e.map(({manifest:s})=>s.summary)),i=[re("status","Status",n.map(({status:s})=>[s,s.replace("-"," ")])),e.length>1&&re("run","Implementation",e.map(({key:s,name:a})=>[s,a])),re("tier","Tier",t.map(({id:s})=>[s,s])),re("requirement","Requirement",r.map(s=>[s.id,O(s)]))];return m`<form id="filters" role="search" autocomplete="off">
    <label class="wide">Search <input type="search" name="text" placeholder="id, tag or message"></label>
    ${i}
    ${e.length>1&&m`<label class="tick"><input type="checkbox" name="disagree"> Where they disagree</label>`}
    <button type="reset">Clear</button>
  </form>
  <p id="chips"></p>
  <div id="notices" role="alert"></div>
  ${o>0&&m`<p class="caution" role="note">The page has no room for the details of ${f(o,"result")}, so a search sees only their ids, tags and reasons. The manifests have them.</p>`}
  <noscript><p class="caution">The list of cases needs JavaScript.</p></noscript>
  ${be("Case",e,m`<tbody id="rows"></tbody>`)}
  <div class="pager">
    <p id="position" role="status"></p>
    <button type="button" id="previous">Previous</button>
    <button type="button" id="next">Next</button>
  </div>`}var Nt=5,ne=200;function hr(e){let{key:t,manifest:r}=e,{causes:o=[]}=r,n=o.slice(0,ne).map(({label:s,ids:[a=""],ids:c},l)=>m`<li${l>=Nt&&m` class="later"`}>
      <a class="cause" href="${g({run:t,cause:s})}"><b>${c.length}</b> <span>${s}</span></a>
      <a class="example" href="${g({run:t,cause:s,case:a})}"><small>example</small> ${a}</a>
    </li>`),i=o.length>ne&&m`<li class="later"><small>and ${f(o.length-ne,"smaller cause")}; each case names its own</small></li>`;return m`<div class="causes">
    <h3><span>${T(e)}</span> <small>${f(o.length,"cause")}</small></h3>
    <ul>${n}${i}</ul>
  </div>`}function we(e){return e.filter(({manifest:t})=>t.causes?.length)}function Ht(e){let t=we(e),r=t.flatMap(({manifest:o})=>o.causes?.slice(Nt,ne)??[]);return[t.map(hr),r.length>0&&ye(`Show ${r.length} more`)]}var br=500;function xe(e){return new Set(x(e).map(({chose:t})=>t)).size===1}function yr(e){if(!e)return F;let{chose:t,status:r}=e;return m`<td>${t??m`<small>${r.replace("-"," ")}</small>`}</td>`}function wr(e){let t=m`<a href="${g({case:e.id})}">${e.id}</a>`;return{cells:m`<th scope="row">${t}</th>${e.cells.map(yr)}`,flawless:xe(e)}}function xr({manifest:e}){let t=e.results.flatMap(({chose:o})=>o??[]).sort(z),r=Array.from(M(t,o=>o),([o,n])=>m`<div>${o} <b>${n.length}</b></div>`);return m`<td>${r}</td>`}function jt({columns:e,cases:t}){let r=t.filter(s=>x(s).some(({chose:a})=>a!==void 0));if(r.length===0)return;let o=[...r.filter(s=>!xe(s)),...r.filter(xe)].slice(0,br),n={cells:m`<th scope="row">all cases</th>${e.map(xr)}`,flawless:!0},i=r.length-o.length;return[q("Case",e,o.map(wr),n,e.length>1?", chosen alike":""),i>0&&m`<p><small>The list of cases has the choices in ${f(i,"more case")}.</small></p>`]}function vr(e,t,r){let o=new Map(e.causes?.flatMap(({label:n,ids:i})=>i.map(s=>[s,t.get(n)])));return n=>{let{id:i,status:s,reason:a,chose:c,location:l,reproduce:p}=n,u={status:s,reason:a,chose:c,cause:o.get(i),errors:L(e,n)};if(r.has(n))return{...u,cut:!0};let d=Y({...n,reproduce:void 0});return d.length===0&&!a&&!c&&!p?k.findIndex(h=>h.status===s):d.length===0&&!a&&!p?u:{...u,place:l&&Re(l),lines:d,reproduce:p}}}function $r(e,t,r){let o=x(e),n=i=>o.some(s=>s[i])?[...new Set(o.flatMap(s=>s[i]??[]))]:void 0;return{id:e.id,tier:t?o.flatMap(B)[0]:void 0,description:o.find(({description:i})=>i)?.description?.replace(/\s*\n\s*/g," "),tags:n("tags"),requirements:n("requirements"),disagree:R(e)||void 0,outcomes:e.cells.map((i,s)=>(i&&r[s]?.(i))??null)}}function zt(e){return JSON.stringify(e,(t,r)=>typeof r=="string"?y(r):r).replaceAll("<","\\u003c")}function kr({columns:e,tiers:t,requirements:r,scores:o}){return{run:e.map(({key:n})=>n),status:k.map(({status:n})=>n),tier:t.map(({id:n})=>n),requirement:r.map(({id:n})=>n),cause:[...new Set(e.flatMap(({manifest:n})=>n.causes?.map(({label:i})=>i)??[]))],error:["fp","fn"],rule:[...new Set(o.flatMap(({rule:n})=>n??[]))],variant:[...new Set(o.flatMap(({variant:n})=>n??[]))]}}function*Bt(e,t){let{columns:r,tiers:o,requirements:n,cases:i}=e,s=kr(e),a=new Map(s.cause.map((p,u)=>[p,u])),c=r.map(({manifest:p})=>vr(p,a,t)),l={runs:r.map(({name:p,key:u})=>({name:p,key:u})),known:s,statuses:k.map(({status:p,mark:u})=>({status:p,mark:u})),requirements:n.map(p=>({id:p.id,text:O(p),url:I(p.url)}))};yield`${zt(l).slice(0,-1)},"cases":[`;for(let[p,u]of i.entries())yield`${p>0?",":""}
${zt($r(u,o.length>0,c))}`;yield"]}"}function _t({manifest:{suite:e,tier_reached:t}}){return e.ladder?.findIndex(({tier:r})=>r===t)??-1}function Sr(e){let t=new Map,r=new Set;for(let o of e){let[n]=E(K(o.manifest)).total;if(!n||!A(n))return new Map;let i=o.manifest.results.filter(V);if(i.some(({variants:s})=>s)&&i.some(({variants:s})=>!s))return new Map;if(i.some(s=>S(s)==="failed"&&!L(o.manifest,s)))return new Map;t.set(o,n),r.add(i.map(({id:s})=>s).join(`
`))}return r.size===1?t:new Map}function It(e){return e?2*e.tp/(2*e.tp+e.fp+e.fn):0}function Pt(e,t,r){return _t(t)-_t(e)||It(r.get(t))-It(r.get(e))||w(t.manifest.summary)-w(e.manifest.summary)}function Cr(e){let t=M(e,({manifest:o})=>JSON.stringify([o.suite.digest,o.suite.ladder,b(o)])),r=([o])=>o?.manifest.summary.total??0;return[...t.values()].sort((o,n)=>r(n)-r(o))}function Rr(e,t,r){let{summary:o}=e.manifest,n=k.filter(({count:l})=>o[l]>0).map(({status:l,count:p,heading:u})=>{let d=o[p]===1?l.replace("-"," "):u;return m`<li><a class="count ${l}" href="${g({run:e.key,status:l})}">${o[p]} ${d}</a></li>`}),i=$(e.manifest),s=r.get(e),a=s?m`<strong class="rate">${J(s).F1}</strong> <small>F1</small>`:m`<strong class="rate">${v(o)}</strong> <small>of ${f(o.total,"case")}</small>`,c=1+t.filter(l=>Pt(l,e,r)<0).length;return m`<li>
    ${t.length>1&&m`<b class="rank">${c}</b>`}
    <h3>${T(e)}</h3>
    <p>${i&&m`<strong class="tier">${i}</strong> `}${a}</p>
    <div>${ee(o)}<ul class="counts">${n}</ul></div>
  </li>`}function Ut(e){return Cr(e).map(t=>{let r=Sr(t),o=t.toSorted((n,i)=>Pt(n,i,r));return m`<ul class="ranking">${o.map(n=>Rr(n,t,r))}</ul>`})}var Mr=48*1048576,Or=30;function Er({results:e,causes:t=[],changes:r}){let o=new Set(t.map(({ids:s})=>s[0])),n=new Set(r?.regressed),i=({id:s,ok:a})=>[o.has(s),n.has(s),!a,!0].indexOf(!0);return e.toSorted((s,a)=>i(s)-i(a))}function Dt(e){let t=e.flatMap(({manifest:n})=>Er(n).map((i,s)=>({result:i,turn:s}))).sort((n,i)=>n.turn-i.turn),r=new Set,o=Mr;for(let{result:n}of t){let i=Y(n).reduce((s,{text:a})=>s+a.length+Or,0);i>o?r.add(n):o-=i}return r}function Lr(e){let{tp:t,fp:r,fn:o,unanswered:n=0}=e;if(!A(e)&&r===0)return m`<span class="ratio"><b class="skipped">${Qe}</b></span>`;let{precision:i,recall:s,F1:a,accuracy:c}=J(e),l=(p,u,d)=>m`<span class="ratio"><b class="${d>0?"failed":t>0?"passed":"skipped"}">${u}</b> <small>${p}</small></span> `;return[l("precision",i,r),l("recall",s,o),l("F1",a,A(e)?r+o:0),l("accuracy",c,r+o+n)]}function qr(e,{key:t},r){let{rule:o,variant:n,tp:i,tn:s,unanswered:a=0}=e,c={...o&&{rule:o},...n&&{variant:n}},l=d=>{let h=m`${d.toUpperCase()}&nbsp;${e[d]}`;return e[d]>0?m`<a href="${g({run:t,error:d,...c})}">${h}</a>`:h},p=rt(e),u=o!==void 0&&r!==void 0&&r.skipped>0&&m`<a href="${g({run:t,requirement:o,status:"skipped"})}">${r.skipped} of the rule's cases skipped</a>`;return m`<td>${Lr(e)}
    <small class="confusion">TP&nbsp;${i} · ${l("fp")} · ${l("fn")} · TN&nbsp;${s}${a>0&&m` · no&nbsp;answer&nbsp;${a}`}${p&&m` · <span class="time">${p}</span>`}</small>
    ${u&&m`<small class="confusion">${u}</small>`}</td>`}function Wt({columns:e,scores:t,requirements:r}){let o=new Map(r.map(l=>[l.id,l])),n=({rule:l,variant:p,cells:u},d)=>{let h=o.get(l),ke=l!==void 0&&p!==void 0&&m` <span class="variant">${p}</span>`,rr=h?te(h,ke):[l??p??d,ke],nr=e.map((N,H)=>{let Se=u[H];return Se?qr(Se,N,h?.cells[H]):F});return{cells:m`<th scope="row">${rr}</th>${nr}`,flawless:u.every((N,H)=>N&&tt(N)&&!h?.cells[H]?.skipped)}},i=E(t),s=(l,p,u)=>{let[d]=i.total;if(!(!d||p.length===0))return q(l,e,p.map(h=>n(h)),n(d,u))},a=e.filter(({manifest:l})=>de(l)).map(({name:l})=>l),c=s("Rule",i.byRule,"all rules");return{byRule:c&&[a.length>0&&m`<p class="caution" role="note">An older conform ran ${a.join(", ")}. Its counts are exact, but their links ignore variants, and may lack a case with many errors.</p>`,c],byVariant:s("Variant",i.byVariant,"all variants"),byBoth:s("Rule and variant",i.byBoth,"all rules")}}var ve='"use strict";(()=>{var b={text:"search",run:"run",status:"status",tier:"tier",requirement:"requirement",disagree:"disagreement",cause:"cause",error:"error",rule:"rule",variant:"variant"},Z=["page","case","unfold","section"];function v(e){return Object.entries(e).filter(([,t])=>t)}function $(e){let t=e.replace(/^#/,""),a=new URLSearchParams(t.includes("=")?t:{section:t}),n=o=>Object.hasOwn(b,o);return{view:{filters:Object.fromEntries([...a].filter(([o,c])=>c&&n(o))),page:Number(a.get("page")??1),open:a.getAll("case"),unfolded:a.getAll("unfold"),section:a.get("section")??"cases"},strays:[...new Set(a.keys())].filter(o=>!n(o)&&!Z.includes(o))}}function C({filters:e,page:t,open:a,unfolded:n,section:i}){let o=new URLSearchParams(v(e));t>1&&o.set("page",String(t));for(let c of a)o.append("case",c);for(let c of n)o.append("unfold",c);return String(o)===""?`#${i}`:(i!=="cases"&&o.set("section",i),`#${o}`)}function r(e,t,...a){let n=document.createElement(e);for(let[i,o]of Object.entries(t))n.setAttribute(i,o);for(let i of a)i&&n.append(i);return n}function D(e,t){return typeof t=="number"?e.statuses[t]:t??void 0}function ee({errors:e},{error:t,rule:a,variant:n}){if(!e||n&&e.variants&&!e.variants.includes(n))return!1;let i=["fp","fn"].flatMap(o=>!t||t===o?e[o]:[]);return a?i.includes(a):i.length>0}function I(e){let t=new Map,a=n=>{let i=n.outcomes.flatMap(c=>typeof c=="number"?[]:[c?.reason,...(c?.lines??[]).map(({text:d})=>d)]),o=[n.id,n.description,n.tags,n.requirements,i].flat().join(`\n`).toLowerCase();return t.set(n,o),o};return n=>{let{text:i="",status:o,run:c,tier:d,requirement:x,disagree:s,cause:l,error:p,rule:u,variant:h}=n,m=i.toLowerCase().split(" ").filter(Boolean),y=(g,L)=>g!==void 0&&(!c||c===e.runs[L]?.key)&&(!o||g.status===o)&&(!l||e.known.cause[g.cause??-1]===l)&&(!(p||u||h)||ee(g,n));return e.cases.filter(g=>(!s||g.disagree)&&(!d||g.tier===d)&&(!x||g.requirements?.includes(x))&&g.outcomes.some((L,R)=>y(D(e,L),R))&&m.every(L=>(t.get(g)??a(g)).includes(L)))}}var te={kind:"aside",text:"The page has no room for the details. They are in this run\'s manifest."};function V(e){let t=new Map(e.requirements.map(s=>[s.id,s])),a=s=>s.outcomes.map(l=>D(e,l)),n=({status:s,reason:l,chose:p})=>r("span",{class:`status ${s}`},r("b",{"aria-hidden":"true"},e.statuses.find(u=>u.status===s)?.mark),r("span",{},s.replace("-"," "),(l??p)&&r("small",{},` ${l??p}`))),i=s=>r("span",{},...s.split(/(?<=\\/)/).flatMap(l=>[l,r("wbr",{})])),o=s=>{let l=r("code",{},s),p=r("button",{type:"button","aria-label":"Copy the command"},"Copy");return p.addEventListener("click",async()=>{getSelection()?.selectAllChildren(l),await navigator.clipboard?.writeText(s),navigator.clipboard&&(p.textContent="Copied")}),r("p",{class:"reproduce"},r("small",{},"reproduce"),l,p)},c=({cause:s=-1},l="")=>{let p=e.known.cause[s];if(p===void 0)return;let u=r("a",{href:`#${new URLSearchParams({run:l,cause:p})}`},p);return r("p",{class:"note"},r("small",{},"cause"),u)},d=(s,l)=>{if(!s?.lines&&!s?.cut)return;let{lines:p=[te]}=s,u=r("pre",{});for(let{kind:m,text:y}of p)u.append(r("span",{class:m},`${y}\n`));let h=[r("span",{class:"expected"},"- expected"),r("span",{class:"actual"},"+ got")];return r("article",{},r("h3",{},e.runs[l]?.name,n(s),s.place&&r("small",{class:"place"},s.place),p.some(({kind:m,text:y})=>(m==="expected"||m==="actual")&&/^[-+]/.test(y))&&r("small",{class:"legend"},...h)),p.length>0&&u,c(s,e.runs[l]?.key),s.reproduce&&o(s.reproduce))},x=s=>{let l=(s.requirements??[]).map(p=>{let{text:u=p,url:h}=t.get(p)??{};return h?r("a",{href:h,rel:"noreferrer"},u):r("span",{},u)});return r("p",{class:"facts"},s.tier&&r("span",{},`Tier: ${s.tier}`),...l,s.tags&&r("span",{},`Tags: ${s.tags.join(", ")}`),r("a",{href:`#${new URLSearchParams({case:s.id})}`},"Link to this case"))};return{row:(s,l)=>r("tr",{class:"case"},r("th",{scope:"row"},r("button",{type:"button","aria-expanded":String(l)},i(s.id)),r("small",{},s.description??s.requirements?.join(", "))),...a(s).map(p=>p?r("td",{},n(p)):r("td",{class:"absent"},"not in this run"))),details:s=>{let l=[s.description&&r("p",{},s.description),x(s),...a(s).map(d)],p=r("td",{colspan:String(e.runs.length+1)},r("div",{},...l));return r("tr",{class:"details"},p)}}}var ne=new Map([["fp","false positive"],["fn","false negative"]]);function N(e){return e.type==="checkbox"&&!e.checked?"":e.value}function q(e,t){let a=new Set;for(let n of e.querySelectorAll("[name]")){let i=t.filters[n.name]??"";n.type==="checkbox"?n.checked=i!=="":n.value=i,N(n)?a.add(n.name):n.type!=="checkbox"&&(n.value="")}return v(t.filters).filter(([n])=>!a.has(n)).map(([n,i])=>{let o=C({...t,filters:{...t.filters,[n]:""},page:1,open:[],section:"cases"}),c=n==="error"&&ne.get(i)||i;return r("a",{href:o,title:"Remove this filter"},r("small",{},`${b[n]} `),c)})}function k(){for(let e of document.querySelectorAll(".matrix")){let t=e.querySelector("table"),a=t.tHead,n=e.classList.toggle("fits",t.offsetWidth<=e.offsetWidth);a.style.top=`${n?0:Math.max(-e.getBoundingClientRect().top,0)}px`,e.style.setProperty("--heading",`${a.offsetHeight}px`)}}var T=25;function _(e,t){let a=I(e),n=new Set(e.cases.map(({id:c})=>c)),i=e.known,o=({run:c,...d})=>({run:e.runs.find((x,s)=>String(s)===c)?.key??c,...d});return c=>{let{view:d,strays:x}=$(c),s=(f,O)=>`This report has no ${f} "${O}".`,l=o(d.filters),p=d.section===""||t.includes(d.section),u=[...x.map(f=>s("filter",f)),...v(l).flatMap(([f,O])=>i[f]?.includes(O)===!1?s(b[f],O):[]),...d.open.filter(f=>!n.has(f)).map(f=>s("case",f)),...p?[]:[s("section",d.section)]],h=d.open.filter(f=>n.has(f)),m=a(l);h.length>0&&!m.some(({id:f})=>f===h[0])&&(u.push(`The filters of this link would hide the case "${h[0]}", so they are left out.`),[l,m]=[{},e.cases]);let y=Math.max(Math.ceil(m.length/T),1),g=Math.floor(m.findIndex(({id:f})=>f===h[0])/T)+1,L=g||Math.min(Math.max(Math.floor(d.page)||1,1),y);!g&&m.length>0&&L!==d.page&&u.push("The list has no such page.");let R=p?d.section:"cases";return{view:{...d,filters:l,page:L,open:h,section:R},found:m,pages:y,notices:u}}}var w=e=>document.getElementById(e),M=e=>[...document.querySelectorAll(e)],P=e=>e.closest("section")?.id??"",j=JSON.parse(w("data").textContent??""),F=w("filters"),H=w("rows").closest(".matrix"),K=new Map(M("nav a").map(e=>[e.hash.slice(1),e])),G=_(j,[...K.keys()]),B=V(j),E=G(location.hash),A="seen",U="typed",W=e=>M(".case button").find(t=>t.textContent===e);function se(e){let t=E.view.open.includes(e.id),a=B.row(e,t);return a.addEventListener("click",()=>{let n=E.view.open.filter(c=>c!==e.id),{top:i}=a.getBoundingClientRect();S({open:t?n:[...n,e.id]},"replaceState");let o=W(e.id);scrollBy(0,(o?.closest("tr")?.getBoundingClientRect().top??i)-i),o?.focus({preventScroll:!0})}),t?[a,B.details(e)]:[a]}function z(){E=G(location.hash);let{view:e,found:t,pages:a,notices:n}=E,i=(e.page-1)*T,o=t.slice(i,i+T);w("chips").replaceChildren(...q(F,e)),w("notices").replaceChildren(...n.map(c=>r("p",{class:"caution"},c))),w("rows").replaceChildren(...o.flatMap(se)),w("position").textContent=o.length?`${i+1}\\u2013${i+o.length} of ${t.length}`:"No case matches.",w("previous").setAttribute("aria-disabled",String(e.page===1)),w("next").setAttribute("aria-disabled",String(e.page===a));for(let c of M(".unfold input"))c.checked=e.unfolded.includes(P(c));for(let[c,d]of K)d.href=C({...e,section:c});k()}function J(e,t="pushState",a=A){history[e===location.hash?"replaceState":t](a,"",e),z()}function S(e,t,a){J(C({...E.view,section:"cases",...e}),t,a)}function Y(){let{section:e,open:t}=E.view;if(!e)return;H.scrollTop=0;let n=e==="cases"&&E.notices.length===0&&W(t[0])||w(e);n.scrollIntoView(),n.focus({preventScroll:!0})}function Q(){z(),!history.state&&(history.replaceState(A,""),Y())}function X(e){let t=E.view.page+e;t<1||t>E.pages||(S({page:t,open:[]}),H.scrollTop=0,H.getBoundingClientRect().top<0&&H.scrollIntoView())}F.addEventListener("input",({target:e})=>{let t=e,a={...E.view.filters,[t.name]:N(t)},n=t.type==="search",i=n&&history.state===U?"replaceState":"pushState";S({filters:a,page:1,open:[]},i,n?U:A)});F.addEventListener("reset",()=>S({filters:{},page:1,open:[]}));F.addEventListener("submit",e=>e.preventDefault());w("previous").addEventListener("click",()=>X(-1));w("next").addEventListener("click",()=>X(1));for(let e of M(".unfold input"))e.addEventListener("change",()=>S({unfolded:M(".unfold :checked").map(P),section:P(e)},"replaceState"));addEventListener("click",e=>{let t=e.target.closest(\'a[href^="#"]\');!t||e.ctrlKey||e.metaKey||e.shiftKey||e.altKey||(e.preventDefault(),J(t.getAttribute("href")),Y())});addEventListener("popstate",Q);addEventListener("resize",k);addEventListener("scroll",k);Q();})();\n';var $e=`
:root {
  color-scheme: light dark;
  --page: #f6f7f9; --panel: #fff; --inset: #f3f5f7; --line: #dde1e6; --ink: #1b2028; --soft: #5a6472; --link: #0b5cc4;
  --green: #1a7f4b; --red: #c92a36; --amber: #96600a; --violet: #7a4bd0; --grey: #687280;
  --mono: ui-monospace, SFMono-Regular, Menlo, Consolas, "DejaVu Sans Mono", monospace;
}
@media (prefers-color-scheme: dark) {
  :root {
    --page: #0e1116; --panel: #161b22; --inset: #1c222b; --line: #2d343e; --ink: #e6eaf0; --soft: #9aa5b3; --link: #6cb0ff;
    --green: #46c080; --red: #ff7b82; --amber: #e2ab45; --violet: #b795f7; --grey: #909baa;
  }
}
.passed, .expected { --tone: var(--green); }
.failed, .actual { --tone: var(--red); }
.known-failure, .caution, .caveat { --tone: var(--amber); --fill: #e3a52b; }
.unexpected-pass { --tone: var(--violet); }
.skipped, .not-run { --tone: var(--grey); --fill: #9aa3af; }
.caution, .caveat, .expected, .actual, .status b { background: color-mix(in srgb, var(--tone) 13%, transparent); }

* { box-sizing: border-box; }
body {
  max-width: 72rem; margin: 0 auto; padding: 2.5rem 1.5rem; background: var(--page); color: var(--ink);
  font: 15px/1.5 system-ui, -apple-system, "Segoe UI", Roboto, sans-serif;
  font-variant-numeric: tabular-nums; overflow-wrap: anywhere;
}
h1, h2, h3, p, ul, dl, dd, pre { margin: 0; padding: 0; }
ul { list-style: none; }
h1 { font-size: 2.2rem; line-height: 1.2; letter-spacing: -.02em; margin: .1rem 0 .3rem; }
a { color: var(--link); text-decoration: none; }
a:hover, .lead a, .facts a, .confusion a { text-decoration: underline; }
small, .lead, .title, .absent, .facts, .aside, dt, footer, #position { color: var(--soft); font-weight: 400; }
small, .absent, footer { font-size: .8rem; }
:focus-visible { outline: 2px solid var(--link); outline-offset: 2px; }
section:focus-visible { outline: none; }
.kicker { color: var(--soft); font-size: .75rem; font-weight: 600; letter-spacing: .08em; text-transform: uppercase; }
nav { display: flex; flex-wrap: wrap; gap: .3rem 1.4rem; margin: 1.1rem 0 1.5rem; padding-top: .8rem; border-top: 1px solid var(--line); }
section, footer { margin-top: 2.4rem; scroll-margin-top: 1rem; }
#ranking { margin-top: 0; }
section > h2 { font-size: 1.2rem; margin-bottom: .7rem; }
section > .lead { margin: -.5rem 0 .8rem; }
.ranking, .causes, .matrix, .uncovered, details { background: var(--panel); border: 1px solid var(--line); border-radius: 10px; }
.caution { margin-bottom: 1rem; padding: .7rem 1rem; border: 1px solid var(--tone); border-radius: 10px; }
.caveat { display: inline-block; padding: 0 .45rem; border-radius: 5px; font-size: .75rem; font-weight: 500; }

.ranking + .ranking, .causes + .causes { margin-top: .8rem; }
.ranking > li { display: flex; align-items: center; gap: .3rem 1.1rem; padding: .7rem 1.1rem; }
.ranking > li + li { border-top: 1px solid var(--line); }
.ranking h3 { display: block; flex: 2 1 0; font-size: 1rem; }
.ranking p { flex: 0 0 13rem; text-align: right; }
.ranking div { flex: 0 0 42%; }
.rank { flex: none; width: 1.8rem; border-radius: 1rem; background: var(--inset); line-height: 1.8rem; text-align: center; }
.tier { display: block; font-size: 1.15rem; overflow-wrap: anywhere; }
.rate { font-size: 1.6rem; letter-spacing: -.03em; }
.bar { display: block; width: 0; min-width: 100%; height: 6px; border-radius: 3px; background: var(--line); }
.bar rect { fill: var(--fill, var(--tone)); stroke: var(--panel); stroke-width: 1px; vector-effect: non-scaling-stroke; }
.ranking .bar { height: 10px; margin: .3rem 0; border-radius: 5px; }
.counts { display: flex; flex-wrap: wrap; gap: .2rem 1rem; font-size: .87rem; }
.count { color: inherit; }
.count::before { content: ""; display: inline-block; width: .6rem; height: .6rem; margin-right: .4rem; border-radius: 3px; background: var(--fill, var(--tone)); }

.causes { overflow: hidden; }
.causes h3 { padding: .5rem 1.1rem; background: var(--inset); }
.causes li { display: flex; align-items: baseline; gap: 0 1.5rem; padding: .45rem 1.1rem; border-top: 1px solid var(--line); }
.cause { display: flex; flex: 1; gap: .9rem; }
.cause b { flex: none; min-width: 2.4rem; color: var(--red); text-align: right; }
.example { max-width: 35%; font-size: .85rem; }

.matrix { position: relative; max-height: calc(100vh - 5rem); overflow: auto; container-type: inline-size; }
.matrix.fits { max-height: none; overflow: clip; }
table { width: 100%; border-collapse: collapse; }
th, td { padding: .5rem 1.1rem; text-align: left; }
tr > :first-child { width: 34%; min-width: 7rem; }
tr > * + * { min-width: 8.5rem; width: 20%; }
tbody tr, tfoot tr { border-top: 1px solid var(--line); }
thead, tfoot { background: var(--inset); }
thead { position: sticky; top: 0; z-index: 2; box-shadow: 0 1px var(--line); }
thead th { font-size: .85rem; vertical-align: bottom; }
tbody th { font-weight: 500; }
.title { margin-left: .3rem; }
.share { display: grid; grid-template-columns: 1fr auto; align-items: baseline; gap: .1rem 0; color: inherit; font-size: .87rem; white-space: nowrap; }
.share .bar { grid-column: 1 / -1; }
[id^=scores] .title { display: block; margin: 0; font-size: .8rem; }
.variant { padding: 0 .4rem; border: 1px solid var(--line); border-radius: 5px; color: var(--soft); font-size: .75rem; white-space: nowrap; }
.ratio { display: inline-block; min-width: 7.5rem; margin-right: .4rem; white-space: nowrap; }
.ratio b { color: var(--tone); }
.ratio .skipped { font-size: .8rem; font-weight: 400; }
.time { white-space: nowrap; }
.confusion { display: block; font-size: .75rem; }
section:not(:has(.unfold :checked)) .later { display: none; }
.unfold { display: inline-block; margin: .6rem .2rem 0; color: var(--link); cursor: pointer; }
.uncovered { max-height: 24rem; overflow-y: auto; }
.uncovered li { padding: .5rem 1.1rem; }
.uncovered li + li { border-top: 1px solid var(--line); }

input, select, button { font: inherit; color: inherit; accent-color: var(--link); }
select, button, [type=search] { height: 2.3rem; padding: 0 .7rem; background: var(--panel); border: 1px solid var(--line); border-radius: 7px; }
button { cursor: pointer; white-space: nowrap; }
[aria-disabled=true] { opacity: .45; cursor: default; }
form { display: flex; flex-wrap: wrap; align-items: end; gap: .6rem; margin-bottom: .9rem; }
form label { display: grid; flex: 1 1 8rem; grid-template-columns: minmax(0, 1fr); gap: .15rem; color: var(--soft); font-size: .8rem; }
form label > * { color: var(--ink); font-size: .93rem; }
form .wide { flex: 3 1 15rem; }
form .tick { display: flex; flex: none; align-items: center; height: 2.3rem; color: inherit; font-size: .93rem; cursor: pointer; }
#chips a { display: inline-block; margin: 0 .5rem .9rem 0; padding: .15rem .7rem; border: 1px solid var(--link); border-radius: 7px; background: var(--panel); color: inherit; }
#chips a::after { content: "\xD7"; margin-left: .6rem; color: var(--link); }
.pager { position: sticky; bottom: 0; z-index: 3; display: flex; align-items: center; gap: .5rem; padding: .6rem 0; background: var(--page); }
#position { flex: 1; }

.case { cursor: pointer; }
.case:hover, .case:has([aria-expanded=true]) { background: var(--inset); }
.case th small { display: -webkit-box; -webkit-box-orient: vertical; -webkit-line-clamp: 1; overflow: hidden; margin-left: .9rem; }
.case button { display: flex; gap: .6rem; align-items: baseline; height: auto; padding: 0; border: 0; background: none; font: .85rem/1.5 var(--mono); text-align: left; white-space: normal; scroll-margin: calc(var(--heading) + 1rem) 0 5rem; }
.case button:focus-visible { outline-offset: 0; border-radius: 2px; }
.case button::before { content: ""; flex: none; border: .3rem solid transparent; border-left-color: var(--soft); border-right: 0; }
.case [aria-expanded=true]::before { rotate: 90deg; }
.status { display: inline-flex; align-items: center; gap: .45rem; color: var(--tone); font-size: .87rem; font-weight: 500; }
.status b { flex: none; width: 1.35rem; border-radius: 1rem; line-height: 1.35rem; text-align: center; }
.status.passed span { color: var(--soft); font-weight: 400; }
.details td { padding: 0; }
.details td > div { position: sticky; left: 0; display: grid; gap: .8rem; max-width: 100cqw; padding: .9rem 1.1rem 1.1rem; }
.facts, h3 { display: flex; flex-wrap: wrap; align-items: center; gap: .2rem 1rem; font-size: .9rem; }
.place { font-family: var(--mono); }
article { border: 1px solid var(--line); border-radius: 8px; overflow: hidden; }
article h3, .reproduce { padding: .45rem .8rem; background: var(--inset); }
pre { padding: .5rem 0; }
pre, code { font: .82rem/1.55 var(--mono); white-space: pre-wrap; }
pre span { display: block; padding: 0 .8rem; }
.legend { margin-left: auto; }
.legend span { margin-left: .4rem; padding: .1rem .5rem; }
pre .expected, pre .actual { box-shadow: inset 3px 0 var(--tone); }
.note { display: flex; align-items: baseline; gap: .8rem; padding: .45rem .8rem; border-top: 1px solid var(--line); font-size: .87rem; }
.reproduce { display: flex; align-items: baseline; gap: .8rem; }
.note small, .reproduce small { flex: none; }
.reproduce code { flex: 1; }
.reproduce button { height: 1.8rem; font-size: .8rem; }

details + details { margin-top: .5rem; }
summary { padding: .55rem 1.1rem; font-weight: 500; cursor: pointer; }
dl { display: grid; grid-template-columns: fit-content(30%) 1fr; gap: .2rem 1.5rem; padding: .2rem 1.1rem 1rem; font-size: .87rem; }
dt { grid-column: 1; overflow-wrap: normal; }
dd { grid-column: 2; }

@media (min-width: 52rem) {
  .matrix:not(.fits) th:first-child { position: sticky; left: 0; z-index: 1; min-width: 14rem; background: var(--inset); }
}
@media (max-width: 52rem) {
  .ranking > li { flex-wrap: wrap; gap: 0 .7rem; }
  .ranking p { flex: none; }
  .ranking p small { display: block; margin-top: -.4rem; }
  .ranking div { flex-basis: 100%; }
}
@media (max-width: 40rem) {
  .causes li { flex-direction: column; align-items: stretch; padding: .45rem .5rem; }
  .example { max-width: none; margin-left: 3.3rem; }
  body { padding: 1.5rem .8rem; }
  h1 { font-size: 1.7rem; }
  th, td { padding: .5rem .45rem; }
  thead th, tbody th { font-size: .8rem; }
  tr > * + * { min-width: 4.6rem; }
  .share { grid-template-columns: 1fr; }
  .title { display: block; margin: 0; }
  [id^=scores] .title { display: none; }
  .ratio { min-width: 6.5rem; margin: 0; font-size: .8rem; }
  [id^=scores] tr > :first-child { min-width: 5.5rem; }
  tr > :first-child { width: 50%; min-width: 7.5rem; }
  .case th small { display: none; }
  .details td > div { padding: .7rem .5rem; }
  .reproduce small { display: none; }
  .case .status > span { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }
}
`;function Fr(e,t){let{tiers:r,scores:o,uncovered:n,columns:i,caution:s}=e,a=X(e),{byRule:c,byVariant:l,byBoth:p}=Wt(e),u=jt(e),d=i.length>1;return[{id:"ranking",title:d?"Ranking":"Result",lead:d?`By ${o.length>0?"F1 where it is shown, then by ":""}cases passed${s&&", among runs of the same cases"}.`:"",content:Ut(i)},r.length>0&&{id:"tiers",title:"Tiers",content:Lt(e)},c!==void 0&&{id:"scores",title:"Scores",lead:"Precision is how many findings were right, and recall how many violations were found. F1 joins the two, and accuracy is how many answers were right. Each rule counts alone here, while one false positive (FP) or false negative (FN) fails a whole case.",content:c},l!==void 0&&{id:"scores-by-variant",title:"Variants",content:l},p!==void 0&&{id:"scores-by-both",title:"Rules by variant",content:p},we(i).length>0&&{id:"causes",title:"Causes",lead:"Failures that look alike, with the smallest example of each.",content:Ht(i)},u!==void 0&&{id:"choices",title:"Choices",lead:`These cases have more than one right answer.${d?" Those where the runs differ come first.":""}`,content:u},a.length>0&&{id:"requirements",title:"Requirements",lead:o.length>0?"Cases passed, for requirements that the scores do not account for.":"",content:qt(i,a)},n.length>0&&{id:"uncovered",title:"Not covered",lead:"No case tests these requirements, so this page says nothing about them.",content:At(e)},{id:"cases",title:"Cases",content:Ft(e,t)},{id:"runs",title:"Runs",content:i.map(Mt)}].filter(h=>h!==!1)}function Nr({columns:e,cases:t}){let r=t.filter(R).length,o=e.map(({manifest:i})=>i.ran_at.slice(0,10)).sort().at(-1),n=r>0&&m` · <a href="${g({disagree:"on"})}">they disagree on ${r}</a>`;return m`${f(e.length,"run")} · ${f(t.length,"case")}${n}${o&&` \xB7 ${o}`}`}function Hr(e,t){let r=Fr(e,t),o=({id:n,title:i,lead:s,content:a})=>m`<section id="${n}" tabindex="-1"><h2>${i}</h2>${s&&m`<p class="lead">${s}</p>`}${a}</section>\n`;return m`<header>
    <p class="kicker">Conformance report</p>
    <h1>${e.title}</h1>
    <p class="lead">${Nr(e)}</p>
    <nav aria-label="Sections">${r.map(({id:n,title:i})=>m`<a href="#${n}">${i}</a>`)}</nav>
  </header>
  <main>
    ${e.caution&&m`<p class="caution" role="note">${e.caution} Each run is marked with its own.</p>`}
    ${Tt(e.columns)}
    ${r.map(o)}
  </main>
  <footer>A pass rate counts every case: one that is skipped or known to fail has not passed. Made by conform.</footer>`}function*Vt(e){let t=n=>`'sha256-${Ar("sha256",n,"base64")}'`,r=`default-src 'none'; script-src ${t(ve)}; style-src ${t($e)}; img-src data:; base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'`,o=Dt(e.columns);yield m`<!doctype html>
    <html lang="en">
    <head>
    <meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="${{markup:r}}">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>${e.title}: conformance report</title>
    <link rel="icon" href="data:,">
    <style>${{markup:$e}}</style>
    </head>
    <body>
    ${Hr(e,o.size)}
    <script type="application/json" id="data">`.markup,yield*Bt(e,o),yield`</script>
<script>${ve}</script>
</body>
</html>
`}var jr=60,zr=200,Br=[[1,"1a7f37"],[.9,"5a7d0c"],[.5,"9a6700"],[0,"cf222e"]],_r="6e7781",Ir="444d56";function Jt(e){let{summary:t,complete:r}=e,o=c=>Me(y(c),jr),n=[b(e),!r&&"incomplete",P(e)].filter(c=>c!==!1&&c!==""),i=n.length>0?` (${n.map(c=>o(String(c))).join("; ")})`:"",s=Br.find(([c])=>r&&w(t)/t.total>=c)?.[1],a=$(e)&&`${o($(e))}, `;return{schemaVersion:1,label:o(e.implementation),message:`${a}${t.total>0?v(t):"no cases"} of ${o(C(e))}${i}`,color:s??_r}}async function Yt({label:e,message:t,color:r}){let{makeBadge:o}=await import("../badge-maker/index.js");return`${o({label:e,message:t,color:r,labelColor:Ir})}
`}function Kt(e){let t=e.replace(/[^\p{L}\p{N}_.@+-]+/gu,"-").replace(/^[.-]+|[.-]+$/g,""),{read:r}=new TextEncoder().encodeInto(t,new Uint8Array(zr));return t.slice(0,r).replace(/^(con|prn|aux|nul|com\d|lpt\d)(?=\.|$)/i,"$1_")||"run"}function Gt(e){let t=new Set,r=n=>{let i=n.normalize("NFKC").toLowerCase().toUpperCase();return!t.has(i)&&!!t.add(i)},o=e.map(n=>Kt(n)===n&&r(n));return e.map((n,i)=>{if(o[i])return n;let s=Kt(n),a=s;for(let c=2;!r(a);c++)a=`${s}-${c}`;return a})}var Xt=`<!-- conform wrote the manifest of this name -->
`;async function Zt(e,t,r=[]){let o=new Set(r.filter(W).map(a=>Qt.native(a))),n=[],i=(a,c)=>{let l=Pr(t,a),p=W(l)&&o.has(Qt.native(l));return p?n.push(l):Ke(l,c),!p},s=Gt(e.map(({implementation:a})=>a));for(let[a,c]of e.entries()){let l=Jt(c),p=i(`manifests/${s[a]}.json`,ht(c));i(`badges/${s[a]}.svg`,await Yt(l)+(p?Xt:"")),i(`badges/${s[a]}.json`,`${JSON.stringify(l,null,2)}
`)}return i("report.md",Z(e)),i("index.html",Vt(Q(e))),n}function oe(e,t){return[...M(e,r=>JSON.stringify(t(r))).values()]}function Ur(e){let r=[...new Set(e.flatMap(({leg:i})=>Object.keys(i.matrix)))].map(i=>s=>s.matrix[i]),o=[i=>i.job,...r,i=>i.step,i=>i.os],n=[];for(let i of o)oe(e,({leg:a,manifest:c})=>[c.shard,n.map(l=>l(a))]).some(a=>oe(a,({leg:c})=>i(c)).length>1)&&n.push(i);return n}function er(e){let r=oe(e,({manifest:n})=>[n.implementation,n.suite.name,n.selection]).flatMap(n=>{let i=Ur(n),s=n.map(({leg:a,manifest:c})=>{let l=i.flatMap(p=>p(a)??[]).join(", ");return l?{...c,implementation:`${c.implementation} (${l})`}:c});return oe(s,({implementation:a})=>a)}),o=([n])=>`${n?.implementation} ${n?.suite.name}`;return r.sort((n,i)=>z(o(n),o(i)))}var Wr=5;function Vr(e){return[...e].filter(([,t])=>t!=="success").map(([t,r])=>({message:`the job ${j(t)} did not succeed: its result is ${j(r)}`}))}function Kr(e,t=0){if(e.length>=t)return[];let r=`the report has ${f(e.length,"run")}, but "expected-runs" is ${t}`,o="look for a job that uploaded no results and run it again, or correct the number",n=e.length>0?`. It has: ${e.map(He).join("; ")}`:"";return[{message:`${r}; ${o}${n}`}]}function Jr(e,t){let r=new Set(e.map(({leg:n})=>n.job).filter(n=>!t.has(n))),o="unless it belongs to a reusable workflow that is listed, add it, or the report may not wait for it";return[...r].map(n=>({message:`the job ${j(n)} has results but is not in "needs"; ${o}`}))}function tr(e){let t=e.changes?`; since the baseline, ${_(e.changes)}`:"";return`${je(e)}: ${D(e).grounds}${t}`}function Yr(e){let t=[],r=e.filter(({leg:n})=>n.label===null).map(({leg:n})=>({message:`${bt(n)} failed before it had results; see its log`}));e.length===0&&r.push({message:"there are no results: no step of this workflow run has uploaded any with mode: run"});let o=e.filter(({leg:n})=>n.label!==null).map(({leg:n,folder:i})=>({leg:n,manifest:Ye(Dr(i,"manifest.json"))}));for(let n of er(o))try{let i=$t(n);t.push(...i),r.push(...i.filter(s=>!se(s)).map(s=>({message:tr(s)})))}catch(i){if(!(i instanceof Te))throw i;r.push(...i.faults)}return{runs:t,faults:r}}async function Is(){Oe("report");let e=qe(),t=Le(),r=Ee(),o=yt(await Ce("download",vt)),{runs:n,faults:i}=Yr(o),s=[...i,...Kr(n,t),...Vr(e)],a=s.length===0;for(let d of n)Ue(tr(d));ce("warning",Jr(o,e));let c=le-Math.min(s.length,Wr),l=n.filter(d=>!se(d)),p=kt(l,{level:"error",room:c,onLines:!1});ce("error",s,le-p);let u=a?`## \u2705 The conformance check passed
`:We("The conformance check failed",s);if(await De(n.length>0?`${u}
${Z(n)}`:u),me({ok:a&&n.every(d=>d.ok),...Ve(n.map(d=>d.summary))}),n.length>0){let d=wt();await Zt(n,d),me({"report-dir":d}),await xt(d,["report"],r)}return a}export{Is as reportMode};
