import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);
import{a as ze}from"./chunk-J6MINV6E.js";import{A as De,B as Fe,D as Ue,E as Je,F as We,J as Ke,K as Ve,L as Ye,M as Xe,h as je,i as He,j as oe,k as Ne,m as Pe,u as _e,x as y,y as Ie,z as Be}from"./chunk-JOKCU7VL.js";import{c as Ge}from"./chunk-JZPPF4HD.js";import{b as M}from"./chunk-WCQWYZD5.js";import"./chunk-ETGSGZPX.js";import"./chunk-QBWK7EVG.js";import{A as $e,C as Z,D as z,E as ve,F as w,G as h,H as ee,I as Se,J as H,K as k,L as N,M as P,O as _,Q as I,T as ke,X as Ce,Y as Me,Z as te,_ as Te,aa as Re,ca as re,da as Oe,e as he,ea as Le,h as be,ha as ne,ia as qe,j as we,k as ye,m as q,n as xe,p as b,w as S,x as g,y as A,z as j}from"./chunk-RHUDSKTO.js";import{a as v,b as E}from"./chunk-DCJHUCOW.js";import"./chunk-JOGE4AHS.js";import{p as ue}from"./chunk-4BPXBXFW.js";import"./chunk-7BOXRWQU.js";import{a as Ee}from"./chunk-4LTERVTP.js";import{e as u,g as ge,h as $,k as f}from"./chunk-IXBM42WO.js";import"./chunk-27UX3JSD.js";import"./chunk-5KTASJC2.js";import{a as fe,c as L}from"./chunk-62SE5NGZ.js";import{a as Ae}from"./chunk-WIMZWCBW.js";import"./chunk-IDFTVAJU.js";import{join as er}from"node:path";var Qe={labels:({implementation:e})=>e,suites:({suite:e})=>[e.digest,e.version],selections:({selection:e})=>e,"numbers of shards":({shard:e})=>e?.count??1},Rt={"values of --fail-on":({fail_on:e})=>e??"failure","uses of --baseline":({changes:e})=>e?"with":"without"};function B({shard:e}){return e?.index??1}function Ot(e){let r=e[0],t=a=>{throw new L(`cannot merge the shards of ${$(r.implementation)}: ${a}`)};for(let[a,l]of Object.entries({...Qe,...Rt})){let c=new Set(e.map(d=>JSON.stringify(l(d))));c.size>1&&t(`they have different ${a} (${[...c].slice(0,2).join(" and ")}); merge the shards of one run only`)}let o=r.shard?.count??1,n=b(e,B);for(let[a,l]of n)l.length>1&&t(r.shard?`shard ${a}/${o} is doubled; give each once, or tell two runs apart with --name`:'these are whole runs; compare them with "conform report"'),l[0]?.complete||t(`shard ${a}/${o} is incomplete; run it again`);if(n.size<o){let a=Array.from({length:Math.min(o,n.size+10)},(l,c)=>c+1).filter(l=>!n.has(l));t(`shard ${a.map(l=>`${l}/${o}`).join(", ")} is missing, or is from another suite, selection or label`)}let s=e.flatMap(({results:a})=>a.map(({id:l})=>l)),i=r.selection?.cases??s.length;(s.length!==i||new Set(s).size!==i)&&t(`they do not hold each of the ${i} selected cases once; run them again`)}function T(e){return[...new Map(e.map(r=>[JSON.stringify(r),r])).values()]}function Lt(e){let r=t=>T(e.flatMap(({changes:o})=>o?.[t]??[])).sort(v);return{regressed:r("regressed"),fixed:r("fixed"),added:r("added"),removed:r("removed")}}function Ze(e,{results:r,changes:t}){let o=new Set(t?.regressed);for(let n of r)e.add(n,He(n,o.has(n.id)))}function qt(e){let r=new oe,t=[];for(let p of e)Ze(r,p),t.push(p);r.settle(),t.sort((p,Q)=>B(p)-B(Q)),Ot(t);let{format:o,tiers:n,ok:s,complete:i,summary:a,digest:l,results:c,...d}=t[0],X=t.flatMap(p=>p.results).sort(E),pe=T(t.flatMap(p=>p.warnings??[]));if(X.every(p=>q(p)==="skipped"))throw Ne(d.suite.name,X.map(({note:p})=>p),pe);let O=t.flatMap(p=>p.known_failures??[]),de=T(O.flatMap(p=>p.edits??[])),Tt={...d,shard:null,ran_at:t.map(p=>p.ran_at).sort()[0],duration_ms:t.reduce((p,Q)=>p+(Q.duration_ms??0),0),warnings:pe,known_failures:O.length?{files:T(O.flatMap(({files:p})=>p)),wildcards:T(O.flatMap(({wildcards:p})=>p)),updated:t.every(p=>p.known_failures?.updated)||void 0,edits:de.length?de:void 0}:void 0,scores:d.scores&&Pe(t.flatMap(p=>p.scores??[])),changes:d.changes&&Lt(t)};return je(Tt,X)}function et(e){let r=n=>n.shard?JSON.stringify(Object.values(Qe).map(s=>s(n))):Symbol(),t=Ee(n=>new oe),o=Array.from(e,n=>(n.shard&&Ze(t(`${r(n)} ${n.platform}`),n),n));return[...b(o,r).values()].flatMap(n=>n[0]?.shard?(b(n,B).size<n.length?[...b(n,({platform:i})=>i).values()]:[n]).map(qt):n)}var Et={suites:({suite:e})=>e.name,"suite versions":({suite:e})=>e.version??"no version","suite contents":({suite:e})=>e.digest};function se(e){let r=([t,o])=>{let n=e.map(o);return new Set(n).size<2?[]:[{what:t,values:n.map(s=>s.replace(/^(sha256:\w{12})\w+$/,"$1\u2026"))}]};return[...Object.entries(Et).flatMap(r).slice(0,1),...r(["selections",t=>h(t)||"the whole suite"])]}function D(e,r){let t=new Map;for(let[o,n]of e.entries())for(let[s,i]of r(n)){let a=t.get(s)??{id:s,cells:e.map(()=>{})};a.cells[o]=i,t.set(s,a)}return[...t.values()].sort(E)}function R({cells:e}){return e.filter(r=>r!==void 0)}function x(e){let r=R(e).map(q);return new Set(r.filter(t=>t!=="not-run")).size>1}function At(e){let r=se(e).find(({what:o})=>o!=="selections"),t=new Set;return e.map((o,n)=>{let s=u(o.implementation),i=s;for(let l=2;t.has(i);l++)i=`${s} (${l})`;t.add(i);let a=[r&&(r.what==="suite contents"?r.values[n]:w(o)),h(o),!o.complete&&"incomplete",P(o),e.some(l=>l.implementation===o.implementation&&l.platform!==o.platform)&&o.platform];return{manifest:o,name:i,caveats:a.filter(l=>typeof l=="string").filter(Boolean)}})}function jt(e){return D(e,({scores:t=[]})=>ve(t).map(o=>[JSON.stringify([o.rule,o.variant]),o])).map(t=>{let[o,n]=JSON.parse(t.id);return{...t,rule:o,variant:n}}).sort((t,o)=>+!t.variant-+!o.variant||v(t.rule,o.rule))}function F(e){let r=new Map;for(let i of e.flatMap(({requirements:a=[]})=>a))r.get(i.id)?.cases||r.set(i.id,i);let t=e.some(({results:i})=>i.some(({tier:a})=>a!==null)),o=se(e).map(({what:i})=>i),n=D(e,({results:i})=>Z(i,({requirements:a=[]})=>a)),s=new Map([...r.keys()].map((i,a)=>[i,a]));return{title:[...new Set(e.map(w))].join(", "),columns:At(e),caution:o.length?`These runs are not like for like: they have different ${o.join(" and ")}.`:"",tiers:t?D(e,({results:i})=>Z(i,z)):[],requirements:n.map(i=>({cases:1,...r.get(i.id),...i})).sort((i,a)=>(s.get(i.id)??s.size)-(s.get(a.id)??s.size)),uncovered:[...r.values()].filter(({cases:i})=>i===0),scores:jt(e),cases:D(e,({results:i})=>i.map(a=>[a.id,a]))}}var ae=8;function rt({name:e,caveats:r}){return r.length>0?`${e} (${r.join("; ")})`:e}function zt(e){let r=Fe("Runs","implementation",e.map(o=>[rt(o),o.manifest.summary])),t=e.map(({manifest:o})=>{let{green:n,rule:s}=I(o);return`${n?"\u2705 passed":"\u274C failed"}${s?` (${s})`:""}`});return{...r,head:[...r.head,"check"],rows:r.rows.map((o,n)=>[...o,t[n]??""])}}function U(e,[r,t],o,n,s){return Array.from({length:Math.ceil(e.length/ae)},(i,a)=>{let l=c=>c.slice(a*ae,(a+1)*ae);return{title:a===0?r:`${r}, continued`,head:[t,...l(e).map(rt)],align:"",rows:o.map(c=>[n(c),...l(c.cells).map(d=>d===void 0?"":s(d))])}})}function tt(e){return`${S(e)}/${e.total} (${g(e)})`}function Ht({columns:e,tiers:r,requirements:t,scores:o,cases:n,uncovered:s}){let i=n.filter(a=>R(a).some(({status:l})=>l!=="passed")).sort((a,l)=>Number(x(l))-Number(x(a)));return[...e.flatMap(({name:a,manifest:l})=>Ue(l).map(c=>({...c,title:`${c.title}: ${a}`}))),...U(e,["By tier","tier"],r,({id:a})=>a,tt),...U(e,["By requirement","requirement"],t,a=>({text:k(a),url:a.url}),tt),...U(e,["Precision / recall","rule"],o,({rule:a,variant:l})=>l?`${a} (${l})`:a,a=>`${A(a)} / ${j(a)}`),Je(s),...U(e,["Cases that do not pass everywhere","case"],i,({id:a})=>a,a=>`${Ie(a.status)} ${Se(a)}`)]}function J(e){let r=F(e),{title:t,caution:o,columns:n}=r,s=n.map(({name:a,manifest:l})=>({name:a,..._(l)})),i=s.flatMap(({name:a,others:l})=>l.map(c=>`${a}: ${c}`));return Te([`## Conformance: ${ke(t)||"no results"}`,o&&`> **${o}**`,te(zt(n),0),...s.map(({name:a,ofScore:l})=>l&&Me(`${a}: ${l}`)),i.length>0&&`### Warnings

${Ce(i,"warning")}`,...Ht(r).map(a=>te(a,3))])}import{join as G}from"node:path";import{hash as Ut}from"node:crypto";function nt(e){return Array.isArray(e)?e.map(nt).join(""):typeof e=="object"?e.markup:e===!1||e===void 0?"":Ae(u(String(e)))}function m(e,...r){return{markup:e.map((t,o)=>t.replace(/\n +/g,`
`)+nt(r[o])).join("")}}function ot(e,r){let t=N(r);return t?m`<a href="${t}" rel="noreferrer">${e}</a>`:m`${e}`}function C(e){return`#${new URLSearchParams(Object.entries(e).map(([r,t])=>[r,u(String(t))]))}`}var Nt=.015;function W(e){let r=0,t=y.filter(({count:o})=>e[o]>0).map(({status:o,count:n})=>{let s=Math.ceil(1e3*Math.max(e[n]/e.total,Nt));return r+=s,m`<rect class="${o}" x="${r-s}" y="-1" width="${s}" height="3"/>`});return m`<svg class="bar" viewBox="0 0 ${r||1} 1" preserveAspectRatio="none" role="img"><title>${$e(e)}</title>${t}</svg>`}function K({name:e,caveats:r}){return[e.split(/(?=@)/).map(t=>m`<wbr>${t}`),r.map(t=>m` <span class="caveat">${t}</span>`)]}function Pt(e,r){let{summary:t}=e.manifest,o=y.filter(({count:n})=>t[n]>0).map(({status:n,count:s,heading:i})=>{let a=t[s]===1?n.replace("-"," "):i;return m`<li><a class="count ${n}" href="${C({run:r,status:n})}">${t[s]} ${a}</a></li>`});return m`<li class="card">
    <h2>${K(e)}</h2>
    <p><strong class="rate">${g(t)}</strong> of ${f(t.total,"case")}</p>
    ${W(t)}
    <ul class="counts">${o}</ul>
  </li>`}function st(e){return e.map(({name:r,manifest:t})=>{let{ofScore:o}=_(t);return o&&m`<p class="caution" role="note"><b>${r}</b>: ${o}</p>`})}function at(e){return m`<ul class="cards" aria-label="Implementations">${e.map(Pt)}</ul>`}function _t({manifest:e}){let r=t=>t?[t]:[];return[["Suite",[w(e),e.suite.digest]],["Selection",[h(e)||"the whole suite"]],["Command",r(e.command)],["Platform",r(e.platform)],["Ran at",[e.ran_at]],["Digest",[e.digest]],["Since the baseline",r(e.changes&&H(e.changes))],["Warnings",e.warnings??[]],...We(e).map(({title:t,rows:o})=>[t,o.map(n=>n.map(De).join(" \xD7 "))])]}function it(e){let r=_t(e).filter(([,o])=>o.length>0).map(([o,n])=>m`<dt>${o}</dt>${n.map(s=>m`<dd>${s}</dd>`)}`),{length:t}=e.manifest.warnings??[];return m`<details>
    <summary>${K(e)} ${t>0&&m`<small>${f(t,"warning")}</small>`}</summary>
    <dl>${r}</dl>
  </details>`}var lt=8,It=30,mt=m`<td class="absent">not in this run</td>`;function ie(e,r,t){let o=r.map(n=>m`<th scope="col">${K(n)}</th>`);return m`<div class="matrix" role="region" aria-label="Results by ${e.toLowerCase()}" tabindex="0"><table>
    <thead><tr><th scope="col">${e}</th>${o}</tr></thead>
    ${t}
  </table></div>`}function le(e,r,t,o){let n=t.filter(({flawless:d})=>!d).slice(0,It),s=new Set(t.length<=2*lt?t:n);for(let d of t)s.size<lt&&s.add(d);let i=t.map(d=>m`<tr${!s.has(d)&&m` class="later"`}>${d.cells}</tr>\n`),a=m`<tbody>${i}</tbody>${o&&m`<tfoot><tr>${o.cells}</tr></tfoot>`}`,l=t.filter(d=>!s.has(d)),c=m`<label class="unfold"><input type="checkbox"> Show ${l.length} more${l.every(({flawless:d})=>d)&&", with nothing amiss"}</label>`;return m`${ie(e,r,a)}${l.length>0&&c}`}function ct(e,r,{id:t,cells:o}){let n=(s,i)=>s?m`<td><a class="share" href="${C({[e]:t,run:i})}">
        <b>${g(s)}</b> <small>${S(s)}/${s.total}</small>${W(s)}</a></td>`:mt;return{cells:m`<th scope="row">${r}</th>${o.map(n)}`,flawless:o.every(s=>s&&s.passed===s.total)}}function pt({id:e,title:r,url:t}){return m`${ot(e,t)}${r&&r!==e&&m` <span class="title">${r}</span>`}`}function dt({columns:e,tiers:r}){let t=r.map(o=>ct("tier",o.id,o));return le("Tier",e,t)}function ut({columns:e,requirements:r}){let t=r.map(o=>ct("requirement",pt(o),o));return le("Requirement",e,t)}function Bt(e){if(!e)return mt;let{tp:r,fp:t,fn:o,tn:n}=e,s=(i,a,l)=>m`<span class="ratio"><b class="${l>0?"failed":r>0?"passed":"skipped"}">${a}</b> <small>${i}</small></span>`;return m`<td>${s("precision",A(e),t)} ${s("recall",j(e),o)}
    <small class="confusion">TP&nbsp;${r} · FP&nbsp;${t} · FN&nbsp;${o} · TN&nbsp;${n}</small></td>`}function ft({columns:e,scores:r}){let t=r.map(({rule:n,variant:s,cells:i})=>({cells:m`<th scope="row">${n} <span class="title">${s}</span></th>${i.map(Bt)}`,flawless:i.every(a=>a&&a.fp+a.fn===0)})),o=r.at(-1)?.variant===""?t.pop():void 0;return le("Rule",e,t,o)}function gt({uncovered:e}){return m`<ul class="uncovered">${e.map(r=>m`<li>${pt(r)}</li>`)}</ul>`}function V(e,r,t){return t.length>0&&m`<label>${r} <select name="${e}">
      <option value="">any</option>
      ${t.map(([o,n])=>m`<option value="${o}">${n}</option>`)}
    </select></label>`}function ht({columns:e,tiers:r,requirements:t}){let o=Be(e.map(({manifest:s})=>s.summary)),n=[V("status","Status",o.map(({status:s})=>[s,s.replace("-"," ")])),e.length>1&&V("run","Implementation",e.map(({name:s},i)=>[i,s])),V("tier","Tier",r.map(({id:s})=>[s,s])),V("requirement","Requirement",t.map(s=>[s.id,k(s)]))];return m`<form id="filters" role="search">
    <label class="wide">Search <input type="search" name="text" placeholder="id, tag or message"></label>
    ${n}
    ${e.length>1&&m`<label class="tick"><input type="checkbox" name="disagree"> Where they disagree</label>`}
    <button type="reset">Clear</button>
  </form>
  <noscript><p class="caution">The list of cases needs JavaScript.</p></noscript>
  ${ie("Case",e,m`<tbody id="rows"></tbody>`)}
  <div class="pager">
    <p id="position" role="status"></p>
    <button type="button" id="previous">Previous</button>
    <button type="button" id="next">Next</button>
  </div>`}function Dt(e){if(!e)return null;let{status:r,reason:t,location:o,reproduce:n}=e,s=_e({...e,reproduce:void 0});return s.length===0&&!t&&!n?y.findIndex(i=>i.status===r):{status:r,reason:t,place:o&&fe(o),lines:s,reproduce:n}}function Ft(e,r){let t=R(e),o=n=>t.some(s=>s[n])?[...new Set(t.flatMap(s=>s[n]??[]))]:void 0;return{id:e.id,tier:r?t.flatMap(z)[0]:void 0,description:t.find(({description:n})=>n)?.description?.replace(/\s*\n\s*/g," "),tags:o("tags"),requirements:o("requirements"),disagree:x(e)||void 0,outcomes:e.cells.map(Dt)}}function bt(e){return JSON.stringify(e,(r,t)=>typeof t=="string"?u(t):t).replaceAll("<","\\u003c")}function*wt({columns:e,tiers:r,requirements:t,cases:o}){let n={runs:e.map(({name:s})=>s),statuses:y.map(({status:s,mark:i})=>({status:s,mark:i})),requirements:t.map(s=>({id:s.id,text:k(s),url:N(s.url)}))};yield`${bt(n).slice(0,-1)},"cases":[`;for(let[s,i]of o.entries())yield`${s>0?",":""}
${bt(Ft(i,r.length>0))}`;yield"]}"}var me='"use strict";(()=>{function t(n,s,...l){let a=document.createElement(n);for(let[d,u]of Object.entries(s))a.setAttribute(d,u);for(let d of l)d&&a.append(d);return a}function M(n){let s=new Map(n.requirements.map(e=>[e.id,e])),l=e=>e.outcomes.map(r=>typeof r=="number"?n.statuses[r]:r??void 0),a=({status:e,reason:r})=>t("span",{class:`status ${e}`},t("b",{"aria-hidden":"true"},n.statuses.find(i=>i.status===e)?.mark),t("span",{},e.replace("-"," "),r&&t("small",{},` ${r}`))),d=e=>t("span",{},...e.split(/(?<=\\/)/).flatMap(r=>[r,t("wbr",{})])),u=e=>{let r=t("code",{},e),i=t("button",{type:"button","aria-label":"Copy the command"},"Copy");return i.addEventListener("click",async()=>{getSelection()?.selectAllChildren(r),await navigator.clipboard?.writeText(e),navigator.clipboard&&(i.textContent="Copied")}),t("p",{class:"reproduce"},t("small",{},"reproduce"),r,i)},f=(e,r)=>{if(!e?.lines)return;let i=t("pre",{});for(let{kind:o,text:b}of e.lines)i.append(t("span",{class:o},`${b}\n`));let h=[t("span",{class:"expected"},"- expected"),t("span",{class:"actual"},"+ actual")];return t("article",{},t("h3",{},n.runs[r],a(e),e.place&&t("small",{class:"place"},e.place),e.lines.some(({kind:o})=>o==="expected"||o==="actual")&&t("small",{class:"legend"},...h)),e.lines.length>0&&i,e.reproduce&&u(e.reproduce))},g=e=>{let r=(e.requirements??[]).map(i=>{let{text:h=i,url:o}=s.get(i)??{};return o?t("a",{href:o,rel:"noreferrer"},h):t("span",{},h)});return t("p",{class:"facts"},e.tier&&t("span",{},`Tier: ${e.tier}`),...r,e.tags&&t("span",{},`Tags: ${e.tags.join(", ")}`),t("a",{href:`#${new URLSearchParams({case:e.id})}`},"Link to this case"))};return{row:e=>t("tr",{class:"case"},t("th",{scope:"row"},t("button",{type:"button","aria-expanded":"false"},d(e.id)),t("small",{},e.description??e.requirements?.join(", "))),...l(e).map(r=>r?t("td",{},a(r)):t("td",{class:"absent"},"not in this run"))),details:e=>{let r=[e.description&&t("p",{},e.description),g(e),...l(e).map(f)],i=t("td",{colspan:String(n.runs.length+1)},t("div",{},...r));return t("tr",{class:"details"},i)}}}function S(n){let s=new Map,l=a=>{let d=a.outcomes.flatMap(f=>typeof f=="number"?[]:[f?.reason,...(f?.lines??[]).map(({text:g})=>g)]),u=[a.id,a.description,a.tags,a.requirements,d].flat().join(`\n`).toLowerCase();return s.set(a,u),u};return a=>{let{text:d="",status:u,run:f,tier:g,requirement:e,disagree:r}=Object.fromEntries(a),i=d.toLowerCase().split(" ").filter(Boolean),h=(o,b)=>o!==null&&(!f||Number(f)===b)&&(!u||(typeof o=="number"?n.statuses[o]:o)?.status===u);return n.cases.filter(o=>(!r||o.disagree)&&(!g||o.tier===g)&&(!e||o.requirements?.includes(e))&&o.outcomes.some(h)&&i.every(b=>(s.get(o)??l(o)).includes(b)))}}var C=25,c=n=>document.getElementById(n),E=JSON.parse(c("data").textContent??""),L=c("filters"),P=S(E),y=M(E),m=E.cases,p=0,D=()=>new URLSearchParams([...new FormData(L)].flatMap(([n,s])=>s?[[n,String(s)]]:[])),x=n=>{let s=D();n&&s.set("case",n.id),history.replaceState(null,"",`#${String(s)||"cases"}`)},k=n=>{let s=y.row(n);return s.addEventListener("click",()=>{let l=s.querySelector("button"),a=l.getAttribute("aria-expanded")==="false";l.setAttribute("aria-expanded",String(a)),a?s.after(y.details(n)):s.nextElementSibling?.remove(),x(a?n:void 0)}),s},w=n=>{p=n-n%C;let s=Math.min(p+C,m.length);c("rows").replaceChildren(...m.slice(p,s).map(k)),c("position").textContent=s?`${p+1}\\u2013${s} of ${m.length}`:"No case matches.",c("previous").setAttribute("aria-disabled",String(p===0)),c("next").setAttribute("aria-disabled",String(s===m.length))},v=()=>{m=P(D()),w(0)},T=n=>{for(let s of L.querySelectorAll("[name]"))s.type==="checkbox"?s.checked=n.has(s.name):s.value=n.get(s.name)??"";v()},H=()=>{if(!location.hash.includes("="))return;let n=new URLSearchParams(location.hash.slice(1)),s=n.get("case");T(n);let l=m.findIndex(d=>d.id===s);w(Math.max(l,0));let a=c("rows").children[l-p]?.querySelector("button");s!==null&&!a&&(c("rows").replaceChildren(),c("position").textContent=`This report has no case "${s}".`),a?.click(),(a??c("cases")).scrollIntoView(),(a??c("rows").closest("[tabindex]"))?.focus({preventScroll:!0})};L.addEventListener("input",()=>{v(),x()});L.addEventListener("reset",()=>{T(new URLSearchParams),x()});L.addEventListener("submit",n=>n.preventDefault());c("previous").addEventListener("click",()=>w(Math.max(p-C,0)));c("next").addEventListener("click",()=>w(p+C<m.length?p+C:p));addEventListener("hashchange",H);v();H();})();\n';var ce=`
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
.passed, .actual { --tone: var(--green); }
.failed, .expected { --tone: var(--red); }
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
a:hover, .lead a, .facts a { text-decoration: underline; }
small, .lead, .title, .absent, .facts, .aside, dt, footer, #position { color: var(--soft); font-weight: 400; }
small, .absent, footer { font-size: .8rem; }
:focus-visible { outline: 2px solid var(--link); outline-offset: 2px; }
.kicker { color: var(--soft); font-size: .75rem; font-weight: 600; letter-spacing: .08em; text-transform: uppercase; }
nav { display: flex; flex-wrap: wrap; gap: .3rem 1.4rem; margin: 1.1rem 0 1.5rem; padding-top: .8rem; border-top: 1px solid var(--line); }
section, footer { margin-top: 2.4rem; scroll-margin-top: 1rem; }
section > h2 { font-size: 1.2rem; margin-bottom: .7rem; }
section > .lead { margin: -.5rem 0 .8rem; }
.card, .matrix, .uncovered, details { background: var(--panel); border: 1px solid var(--line); border-radius: 10px; }
.caution { margin-bottom: 1rem; padding: .7rem 1rem; border: 1px solid var(--tone); border-radius: 10px; }
.caveat { display: inline-block; padding: 0 .45rem; border-radius: 5px; font-size: .75rem; font-weight: 500; }

.cards { display: grid; grid-template-columns: repeat(auto-fit, minmax(14rem, 1fr)); gap: 1rem; }
.card { padding: 1.1rem 1.25rem; }
.card h2 { font-size: 1rem; }
.card p { color: var(--soft); }
.rate { color: var(--ink); font-size: 2.3rem; letter-spacing: -.03em; margin-right: .2rem; }
.bar { display: block; width: 0; min-width: 100%; height: 6px; border-radius: 3px; background: var(--line); }
.bar rect { fill: var(--fill, var(--tone)); stroke: var(--panel); stroke-width: 1px; vector-effect: non-scaling-stroke; }
.card .bar { height: 10px; margin: .3rem 0 .8rem; border-radius: 5px; }
.counts { display: flex; flex-wrap: wrap; gap: .2rem 1rem; font-size: .87rem; }
.count { color: inherit; }
.count::before { content: ""; display: inline-block; width: .6rem; height: .6rem; margin-right: .4rem; border-radius: 3px; background: var(--fill, var(--tone)); }

.matrix { position: relative; overflow-x: auto; container-type: inline-size; }
table { width: 100%; border-collapse: collapse; }
th, td { padding: .5rem 1.1rem; text-align: left; }
tr > :first-child { width: 34%; min-width: 7rem; }
tr > * + * { min-width: 8.5rem; width: 20%; }
tbody tr, tfoot tr { border-top: 1px solid var(--line); }
thead, tfoot { background: var(--inset); }
thead th { font-size: .85rem; vertical-align: bottom; }
tbody th { font-weight: 500; }
.title { margin-left: .3rem; }
.share { display: grid; grid-template-columns: 1fr auto; align-items: baseline; gap: .1rem 0; color: inherit; font-size: .87rem; white-space: nowrap; }
.share .bar { grid-column: 1 / -1; }
.ratio { display: inline-block; min-width: 7.5rem; white-space: nowrap; }
.ratio b { color: var(--tone); }
.ratio .skipped { font-size: .8rem; font-weight: 400; }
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
.pager { display: flex; align-items: center; gap: .5rem; margin-top: .7rem; }
#position { flex: 1; }

.case { cursor: pointer; }
.case:hover, .case:has([aria-expanded=true]) { background: var(--inset); }
.case th small { display: -webkit-box; -webkit-box-orient: vertical; -webkit-line-clamp: 1; overflow: hidden; margin-left: .9rem; }
.case button { display: flex; gap: .6rem; align-items: baseline; height: auto; padding: 0; border: 0; background: none; font: .85rem/1.5 var(--mono); text-align: left; white-space: normal; scroll-margin-top: 6rem; }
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
.reproduce { display: flex; align-items: baseline; gap: .8rem; }
.reproduce small { flex: none; }
.reproduce code { flex: 1; }
.reproduce button { height: 1.8rem; font-size: .8rem; }

details + details { margin-top: .5rem; }
summary { padding: .55rem 1.1rem; font-weight: 500; cursor: pointer; }
dl { display: grid; grid-template-columns: fit-content(30%) 1fr; gap: .2rem 1.5rem; padding: .2rem 1.1rem 1rem; font-size: .87rem; }
dt { grid-column: 1; overflow-wrap: normal; }
dd { grid-column: 2; }

@media (max-width: 40rem) {
  body { padding: 1.5rem .8rem; }
  h1 { font-size: 1.7rem; }
  th, td { padding: .5rem .45rem; }
  thead th, tbody th { font-size: .8rem; }
  tr > * + * { min-width: 4.6rem; }
  .share { grid-template-columns: 1fr; }
  .title { display: block; margin: 0; }
  .ratio { min-width: 6.5rem; font-size: .8rem; }
  #scores tr > :first-child { min-width: 5.5rem; }
  tr > :first-child { width: 50%; min-width: 7.5rem; }
  .case th small { display: none; }
  .details td > div { padding: .7rem .5rem; }
  .reproduce small { display: none; }
  .case .status > span { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }
}
`;function Jt(e){let{tiers:r,requirements:t,scores:o,uncovered:n,columns:s}=e;return[r.length>0&&{id:"tiers",title:"Tiers",content:dt(e)},o.length>0&&{id:"scores",title:"Precision and recall",lead:"Precision is how many findings were right, and recall how many violations were found.",content:ft(e)},t.length>0&&{id:"requirements",title:"Requirements",content:ut(e)},n.length>0&&{id:"uncovered",title:"Not covered",lead:"No case tests these requirements, so this page says nothing about them.",content:gt(e)},{id:"cases",title:"Cases",content:ht(e)},{id:"runs",title:"Runs",content:s.map(it)}].filter(i=>i!==!1)}function Wt({columns:e,cases:r}){let t=r.filter(x).length,o=e.map(({manifest:s})=>s.ran_at.slice(0,10)).sort().at(-1),n=t>0&&m` · <a href="${C({disagree:"on"})}">they disagree on ${t}</a>`;return m`${f(e.length,"run")} · ${f(r.length,"case")}${n}${o&&` \xB7 ${o}`}`}function Kt(e){let r=Jt(e),t=({id:o,title:n,lead:s,content:i})=>m`<section id="${o}"><h2>${n}</h2>${s&&m`<p class="lead">${s}</p>`}${i}</section>\n`;return m`<header>
    <p class="kicker">Conformance report</p>
    <h1>${e.title}</h1>
    <p class="lead">${Wt(e)}</p>
    <nav aria-label="Sections">${r.map(({id:o,title:n})=>m`<a href="#${o}">${n}</a>`)}</nav>
  </header>
  <main>
    ${e.caution&&m`<p class="caution" role="note">${e.caution} Each run is marked with its own.</p>`}
    ${st(e.columns)}
    ${at(e.columns)}
    ${r.map(t)}
  </main>
  <footer>A pass rate counts every case: one that is skipped or known to fail has not passed. Made by conform.</footer>`}function*yt(e){let r=o=>`'sha256-${Ut("sha256",o,"base64")}'`,t=`default-src 'none'; script-src ${r(me)}; style-src ${r(ce)}; img-src data:; base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'`;yield m`<!doctype html>
    <html lang="en">
    <head>
    <meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="${{markup:t}}">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>${e.title}: conformance report</title>
    <link rel="icon" href="data:,">
    <style>${{markup:ce}}</style>
    </head>
    <body>
    ${Kt(e)}
    <script type="application/json" id="data">`.markup,yield*wt(e),yield`</script>
<script>${me}</script>
</body>
</html>
`}var Vt=60,Gt=200,Yt=[[1,"1a7f37"],[.9,"5a7d0c"],[.5,"9a6700"],[0,"cf222e"]],Xt="6e7781",Qt="444d56";function $t(e){let{summary:r,complete:t}=e,o=a=>ge(u(a),Vt),n=[h(e),!t&&"incomplete",P(e)].filter(a=>a!==!1&&a!==""),s=n.length>0?` (${n.map(a=>o(String(a))).join("; ")})`:"",i=Yt.find(([a])=>t&&S(r)/r.total>=a)?.[1];return{schemaVersion:1,label:o(e.implementation),message:`${r.total>0?g(r):"no cases"} of ${o(w(e))}${s}`,color:i??Xt}}async function vt({label:e,message:r,color:t}){let{makeBadge:o}=await import("../badge-maker/index.js");return`${o({label:e,message:r,color:t,labelColor:Qt})}
`}function xt(e){let r=e.replace(/[^\p{L}\p{N}_.@+-]+/gu,"-").replace(/^[.-]+|[.-]+$/g,""),{read:t}=new TextEncoder().encodeInto(r,new Uint8Array(Gt));return r.slice(0,t).replace(/^(con|prn|aux|nul|com\d|lpt\d)(?=\.|$)/i,"$1_")||"run"}function St(e){let r=new Set,t=n=>{let s=n.normalize("NFKC").toLowerCase().toUpperCase();return!r.has(s)&&!!r.add(s)},o=e.map(n=>xt(n)===n&&t(n));return e.map((n,s)=>{if(o[s])return n;let i=xt(n),a=i;for(let l=2;!t(a);l++)a=`${i}-${l}`;return a})}async function kt(e,r){let t=St(e.map(({implementation:o})=>o));for(let[o,n]of e.entries()){let s=$t(n);M(G(r,"badges",`${t[o]}.svg`),await vt(s)),M(G(r,"badges",`${t[o]}.json`),`${JSON.stringify(s,null,2)}
`)}M(G(r,"report.md"),J(e)),M(G(r,"index.html"),yt(F(e)))}function Y(e,r){return[...b(e,t=>JSON.stringify(r(t))).values()]}function Zt(e){let t=[...new Set(e.flatMap(({leg:s})=>Object.keys(s.matrix)))].map(s=>i=>i.matrix[s]),o=[s=>s.job,...t,s=>s.step,s=>s.os],n=[];for(let s of o)Y(e,({leg:a,manifest:l})=>[l.shard,n.map(c=>c(a))]).some(a=>Y(a,({leg:l})=>s(l)).length>1)&&n.push(s);return n}function Ct(e){let t=Y(e,({manifest:n})=>[n.implementation,n.suite.name,n.selection]).flatMap(n=>{let s=Zt(n),i=n.map(({leg:a,manifest:l})=>{let c=s.flatMap(d=>d(a)??[]).join(", ");return c?{...l,implementation:`${l.implementation} (${c})`}:l});return Y(i,({implementation:a})=>a)}),o=([n])=>`${n?.implementation} ${n?.suite.name}`;return t.sort((n,s)=>v(o(n),o(s)))}function tr(e){return[...e].filter(([,r])=>r!=="success").map(([r,t])=>({message:`the job ${$(r)} did not succeed: its result is ${$(t)}`}))}function rr(e,r=0){if(e.length>=r)return[];let t=`the report has ${f(e.length,"run")}, but "expected-runs" is ${r}`,o="look for a job that uploaded no results and run it again, or correct the number",n=e.length>0?`. It has: ${e.map(ee).join("; ")}`:"";return[{message:`${t}; ${o}${n}`}]}function nr(e,r){let t=new Set(e.map(({leg:n})=>n.job).filter(n=>!r.has(n))),o="unless it belongs to a reusable workflow that is listed, add it, or the report may not wait for it";return[...t].map(n=>({message:`the job ${$(n)} has results but is not in "needs"; ${o}`}))}function Mt(e){let r=e.changes?`; since the baseline, ${H(e.changes)}`:"";return`${ee(e)}: ${I(e).grounds}${r}`}function or(e){let r=[],t=e.filter(({leg:n})=>n.label===null).map(({leg:n})=>({message:`${Ke(n)} failed before it had results; see its log`}));e.length===0&&t.push({message:"there are no results: no step of this workflow run has uploaded any with mode: run"});let o=e.filter(({leg:n})=>n.label!==null).map(({leg:n,folder:s})=>({leg:n,manifest:ze(er(s,"manifest.json"))}));for(let n of Ct(o))try{let s=et(n);r.push(...s),t.push(...s.filter(i=>!xe(i)).map(i=>({message:Mt(i)})))}catch(s){if(!(s instanceof L))throw s;t.push(...s.faults)}return{runs:r,faults:t}}async function no(){he("report");let e=ye(),r=we(),t=be(),o=Ve(await ue("download",Xe)),{runs:n,faults:s}=or(o),i=[...s,...rr(n,r),...tr(e)],a=i.length===0;for(let c of n)Re(Mt(c));re("warning",nr(o,e)),re("error",i);let l=a?`## \u2705 The conformance check passed
`:Le("The conformance check failed",i);if(await Oe(n.length>0?`${l}
${J(n)}`:l),ne({ok:a&&n.every(c=>c.ok),...qe(n.map(c=>c.summary))}),n.length>0){let c=Ge();await kt(n,c),ne({"report-dir":c}),await Ye(c,["report"],t)}return a}export{no as reportMode};
