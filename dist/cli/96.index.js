export const id=96,ids=[96,131],modules={7715:(function(X,_,d){d.r(_),d.d(_,{command:()=>ht});var x=d(6760),z=d(2100),w=d(1822),M=d(9262),o=d(5650),L=d(9271),S=d(2867);const K=60,v=200,E=12,B=[[1,"1a7f37"],[.9,"5a7d0c"],[.5,"9a6700"],[0,"cf222e"]],J="6e7781";function g(e){const{summary:t,complete:r}=e,n=l=>(0,o.$Q)((0,o.RK)(l),K),a=[(0,S.A)(e),!r&&"incomplete"].filter(l=>l!==!1&&l!==""),s=a.length>0?` (${a.map(l=>n(String(l))).join("; ")})`:"",i=B.find(([l])=>r&&t.passed/t.total>=l)?.[1];return{schemaVersion:1,label:n(e.implementation),message:`${t.total>0?(0,w.sc)(t):"no cases"} of ${n((0,S.h9)(e))}${s}`,color:i??J}}function $(e){return Array.from(e,r=>/[ijlft.,:;'!|() -]/.test(r)?4:/[mwMW%@\u2e80-\u{10ffff}]/u.test(r)?11:7).reduce((r,n)=>r+n,E)}function P({label:e,message:t,color:r}){const[n,a]=[$(e),$(t)],s=(0,L.M)(`${e}: ${t}`),i=(l,h,c)=>`<text x="${h+E/2}" y="14" textLength="${c-E}">${(0,L.M)(l)}</text>`;return`<svg xmlns="http://www.w3.org/2000/svg" width="${n+a}" height="20" role="img" aria-label="${s}">
  <title>${s}</title>
  <rect width="${n+a}" height="20" rx="3" fill="#${r}"/>
  <path d="M3 0H${n}V20H3a3 3 0 0 1-3-3V3a3 3 0 0 1 3-3" fill="#444d56"/>
  <g fill="#fff" font-family="Verdana,DejaVu Sans,sans-serif" font-size="11">
    ${i(e,0,n)}
    ${i(t,n,a)}
  </g>
</svg>
`}function T(e){const t=e.replace(/[^\p{L}\p{N}_.@+-]+/gu,"-").replace(/^[.-]+|[.-]+$/g,""),{read:r}=new TextEncoder().encodeInto(t,new Uint8Array(v));return t.slice(0,r).replace(/^(con|prn|aux|nul|com\d|lpt\d)(?=\.|$)/i,"$1_")||"run"}function p(e){const t=new Set,r=a=>{const s=a.normalize("NFKC").toLowerCase().toUpperCase();return!t.has(s)&&!!t.add(s)},n=e.map(a=>T(a)===a&&r(a));return e.map((a,s)=>{if(n[s])return a;const i=T(a);let l=i;for(let h=2;!r(l);h++)l=`${i}-${h}`;return l})}var m=d(5122),b=d(746),O=d(7787);function I(e,t){const r=new Map;for(const[n,a]of e.entries())for(const[s,i]of t(a)){const l=r.get(s)??{id:s,cells:e.map(()=>{})};l.cells[n]=i,r.set(s,l)}return[...r.values()].sort(m.$)}function N({cells:e}){return e.filter(t=>t!==void 0)}function U(e){const t=N(e).map(b.sG);return new Set(t.filter(r=>r!=="not-run")).size>1}function C(e){const t=(0,O.t)(e).find(({what:n})=>n!=="selections"),r=new Set;return e.map((n,a)=>{const s=(0,o.RK)(n.implementation);let i=s;for(let h=2;r.has(i);h++)i=`${s} (${h})`;r.add(i);const l=[t&&(t.what==="suite contents"?t.values[a]:(0,S.h9)(n)),(0,S.A)(n),!n.complete&&"incomplete",e.some(h=>h.implementation===n.implementation&&h.platform!==n.platform)&&n.platform];return{manifest:n,name:i,caveats:l.filter(h=>typeof h=="string").filter(Boolean)}})}function D(e){return I(e,({scores:r=[]})=>(0,w.rp)(r).map(n=>[JSON.stringify([n.rule,n.variant]),n])).map(r=>{const[n,a]=JSON.parse(r.id);return{...r,rule:n,variant:a}}).sort((r,n)=>+!r.variant-+!n.variant||(0,m.q)(r.rule,n.rule))}function W(e){const t=new Map;for(const i of e.flatMap(({requirements:l=[]})=>l))t.get(i.id)?.cases||t.set(i.id,i);const r=e.some(({results:i})=>i.some(({tier:l})=>l!==null)),n=(0,O.t)(e).map(({what:i})=>i),a=I(e,({results:i})=>(0,w.aN)(i,({requirements:l=[]})=>l)),s=new Map([...t.keys()].map((i,l)=>[i,l]));return{title:[...new Set(e.map(S.h9))].join(", "),columns:C(e),caution:n.length?`These runs are not like for like: they have different ${n.join(" and ")}.`:"",tiers:r?I(e,({results:i})=>(0,w.aN)(i,w.kx)):[],requirements:a.map(i=>({cases:1,...t.get(i.id),...i})).sort((i,l)=>(s.get(i.id)??s.size)-(s.get(l.id)??s.size)),uncovered:[...t.values()].filter(({cases:i})=>i===0),scores:D(e),cases:I(e,({results:i})=>i.map(l=>[l.id,l]))}}const F=1024,ne=300,q=2e3,ae=8e3,k=48*F,Z=900*F,Oe=/[\\`*_[\]<>|&~$#]|^[-+=]|(?<=^\d+)[.)](?= |$)|:(?=[\w+-]+:)/g,je=/\S@[\w.-]*\.[\w.-]*[a-z]/i;function fe(e,t){const r=(e.match(/`+/g)??[]).reduce((n,{length:a})=>Math.max(n,a),0);return"`".repeat(Math.max(t,r+1))}function H(e,t=ne){const r=(0,o.$Q)((0,o.RK)((0,o.$Q)(e,t)),t).trim();if(!je.test(r))return r.replace(Oe,"\\$&");const n=fe(r,1);return`${n} ${r.replaceAll("|","\\|")} ${n}`}function Ae(e){if(typeof e=="string")return H(e);const t=(0,S.Dy)(e.url);return!t||t.length>q?H(e.text):`[${H(e.text)}](${t.replace(/[\\()|`&<>]/g,"\\$&").replaceAll(" ","%20")})`}function bt(e,t){const r=clip(e,ae),n=fe(r,3);return`${n}${t}
${r}
${n}`}function oe(e,t,r){const n=[];let a=t;for(const s of e){const i=r(s);if(a-=Buffer.byteLength(i)+2,a<0)break;n.push(i)}return n}function ie(e,t){return e>0?`

_${(0,o.LS)(e,`more ${t}`)} left out to keep this page small._`:""}function $t(e,t){const r=oe(e,k,n=>`- ${H(n,2e3)}`);return r.join(`
`)+ie(e.length-r.length,t)}function me({title:e,head:t,align:r,rows:n},a){if(n.length===0)return"";const s=c=>`| ${c.map(Ae).join(" | ")} |`,i=`|${t.map((c,u)=>r[u]==="r"?" --: |":" :-- |").join("")}`,l=oe(n,k,s);return(a>0?`${"#".repeat(a)} ${H(e)}

`:"")+[s(t),i,...l].join(`
`)+ie(n.length-l.length,"row")}function Le(e){const t=e.filter(n=>typeof n=="string"&&n!==""),r=oe(t,Z,String);return`${r.join(`

`)}${ie(t.length-r.length,"section")}
`}var V=d(3025),ee=d(7442);const le=8;function he({name:e,caveats:t}){return t.length>0?`${e} (${t.join("; ")})`:e}function Ie(e){const t=(0,ee.yO)("Runs","implementation",e.map(n=>[he(n),n.manifest.summary])),r=e.map(({manifest:n})=>{const a=(0,b.WE)(n);return`${a?"\u2705 passed":"\u274C failed"}${a===n.ok?"":` (fail-on ${n.fail_on})`}`});return{...t,head:[...t.head,"check"],rows:t.rows.map((n,a)=>[...n,r[a]??""])}}function re(e,[t,r],n,a,s){return Array.from({length:Math.ceil(e.length/le)},(i,l)=>{const h=c=>c.slice(l*le,(l+1)*le);return{title:l===0?t:`${t}, continued`,head:[r,...h(e).map(he)],align:"",rows:n.map(c=>[a(c),...h(c.cells).map(u=>u===void 0?"":s(u))])}})}function ge(e){return`${e.passed}/${e.total} (${(0,w.sc)(e)})`}function Re({columns:e,tiers:t,requirements:r,scores:n,cases:a,uncovered:s}){const i=a.filter(l=>N(l).some(({status:h})=>h!=="passed")).sort((l,h)=>Number(U(h))-Number(U(l)));return[...e.flatMap(({name:l,manifest:h})=>(0,ee.cl)(h).map(c=>({...c,title:`${c.title}: ${l}`}))),...re(e,["By tier","tier"],t,({id:l})=>l,ge),...re(e,["By requirement","requirement"],r,l=>({text:(0,S.Pg)(l),url:l.url}),ge),...re(e,["Precision / recall","rule"],n,({rule:l,variant:h})=>h?`${l} (${h})`:l,l=>`${(0,w.Fz)(l)} / ${(0,w.I9)(l)}`),(0,ee.UL)(s),...re(e,["Cases that do not pass everywhere","case"],i,({id:l})=>l,l=>`${(0,V.Fg)(l.status)} ${(0,S.qS)(l)}`)]}function Ce(e){const t=W(e),{title:r,caution:n,columns:a}=t;return Le([`## Conformance: ${H(r)||"no results"}`,n&&`> **${n}**`,me(Ie(a),0),...Re(t).map(s=>me(s,3))])}var Ne=d(7598);function be(e){return Array.isArray(e)?e.map(be).join(""):typeof e=="object"?e.markup:e===!1||e===void 0?"":(0,L.M)((0,o.RK)(String(e)))}function f(e,...t){return{markup:e.map((r,n)=>r.replace(/\n +/g,`
`)+be(t[n])).join("")}}function ze(e,t){const r=(0,S.Dy)(t);return r?f`<a href="${r}" rel="noreferrer">${e}</a>`:f`${e}`}function ce(e){return`#${new URLSearchParams(Object.entries(e).map(([t,r])=>[t,(0,o.RK)(String(r))]))}`}const De=.015;function $e(e){let t=0;const r=V.I1.filter(({count:n})=>e[n]>0).map(({status:n,count:a})=>{const s=Math.ceil(1e3*Math.max(e[a]/e.total,De));return t+=s,f`<rect class="${n}" x="${t-s}" y="-1" width="${s}" height="3"/>`});return f`<svg class="bar" viewBox="0 0 ${t||1} 1" preserveAspectRatio="none" role="img"><title>${(0,w.WN)(e)}</title>${r}</svg>`}function de({name:e,caveats:t}){return[e.split(/(?=@)/).map(r=>f`<wbr>${r}`),t.map(r=>f` <span class="caveat">${r}</span>`)]}function Ye(e,t){const{summary:r}=e.manifest,n=V.I1.filter(({count:a})=>r[a]>0).map(({status:a,count:s,heading:i})=>{const l=r[s]===1?a.replace("-"," "):i;return f`<li><a class="count ${a}" href="${ce({run:t,status:a})}">${r[s]} ${l}</a></li>`});return f`<li class="card">
    <h2>${de(e)}</h2>
    <p><strong class="rate">${(0,w.sc)(r)}</strong> of ${(0,o.LS)(r.total,"case")}</p>
    ${$e(r)}
    <ul class="counts">${n}</ul>
  </li>`}function _e(e){return f`<ul class="cards" aria-label="Implementations">${e.map(Ye)}</ul>`}function Be({manifest:e}){const t=r=>r?[r]:[];return[["Suite",[(0,S.h9)(e),e.suite.digest]],["Selection",[(0,S.A)(e)||"the whole suite"]],["Command",t(e.command)],["Platform",t(e.platform)],["Ran at",[e.ran_at]],["Digest",[e.digest]],["Since the baseline",t(e.changes&&(0,S.Tb)(e.changes))],["Warnings",e.warnings??[]],...(0,ee.O$)(e).map(({title:r,rows:n})=>[r,n.map(a=>a.map(ee.Ie).join(" \xD7 "))])]}function Ue(e){const t=Be(e).filter(([,n])=>n.length>0).map(([n,a])=>f`<dt>${n}</dt>${a.map(s=>f`<dd>${s}</dd>`)}`),{length:r}=e.manifest.warnings??[];return f`<details>
    <summary>${de(e)} ${r>0&&f`<small>${(0,o.LS)(r,"warning")}</small>`}</summary>
    <dl>${t}</dl>
  </details>`}const ve=8,We=30,we=f`<td class="absent">not in this run</td>`;function ye(e,t,r){const n=t.map(a=>f`<th scope="col">${de(a)}</th>`);return f`<div class="matrix" role="region" aria-label="Results by ${e.toLowerCase()}" tabindex="0"><table>
    <thead><tr><th scope="col">${e}</th>${n}</tr></thead>
    ${r}
  </table></div>`}function ue(e,t,r,n){const a=r.filter(({flawless:u})=>!u).slice(0,We),s=new Set(r.length<=2*ve?r:a);for(const u of r)s.size<ve&&s.add(u);const i=r.map(u=>f`<tr${!s.has(u)&&f` class="later"`}>${u.cells}</tr>\n`),l=f`<tbody>${i}</tbody>${n&&f`<tfoot><tr>${n.cells}</tr></tfoot>`}`,h=r.filter(u=>!s.has(u)),c=f`<label class="unfold"><input type="checkbox"> Show ${h.length} more${h.every(({flawless:u})=>u)&&", with nothing amiss"}</label>`;return f`${ye(e,t,l)}${h.length>0&&c}`}function xe(e,t,{id:r,cells:n}){const a=(s,i)=>s?f`<td><a class="share" href="${ce({[e]:r,run:i})}">
        <b>${(0,w.sc)(s)}</b> <small>${s.passed}/${s.total}</small>${$e(s)}</a></td>`:we;return{cells:f`<th scope="row">${t}</th>${n.map(a)}`,flawless:n.every(s=>s&&s.passed===s.total)}}function Se({id:e,title:t,url:r}){return f`${ze(e,r)}${t&&t!==e&&f` <span class="title">${t}</span>`}`}function Ke({columns:e,tiers:t}){const r=t.map(n=>xe("tier",n.id,n));return ue("Tier",e,r)}function Fe({columns:e,requirements:t}){const r=t.map(n=>xe("requirement",Se(n),n));return ue("Requirement",e,r)}function Ge(e){if(!e)return we;const{tp:t,fp:r,fn:n,tn:a}=e,s=(i,l,h)=>f`<span class="ratio"><b class="${h>0?"failed":t>0?"passed":"skipped"}">${l}</b> <small>${i}</small></span>`;return f`<td>${s("precision",(0,w.Fz)(e),r)} ${s("recall",(0,w.I9)(e),n)}
    <small class="confusion">TP&nbsp;${t} · FP&nbsp;${r} · FN&nbsp;${n} · TN&nbsp;${a}</small></td>`}function Je({columns:e,scores:t}){const r=t.map(({rule:a,variant:s,cells:i})=>({cells:f`<th scope="row">${a} <span class="title">${s}</span></th>${i.map(Ge)}`,flawless:i.every(l=>l&&l.fp+l.fn===0)})),n=t.at(-1)?.variant===""?r.pop():void 0;return ue("Rule",e,r,n)}function He({uncovered:e}){return f`<ul class="uncovered">${e.map(t=>f`<li>${Se(t)}</li>`)}</ul>`}function se(e,t,r){return r.length>0&&f`<label>${t} <select name="${e}">
      <option value="">any</option>
      ${r.map(([n,a])=>f`<option value="${n}">${a}</option>`)}
    </select></label>`}function Ve({columns:e,tiers:t,requirements:r}){const n=(0,V.Ej)(e.map(({manifest:s})=>s.summary)),a=[se("status","Status",n.map(({status:s})=>[s,s.replace("-"," ")])),e.length>1&&se("run","Implementation",e.map(({name:s},i)=>[i,s])),se("tier","Tier",t.map(({id:s})=>[s,s])),se("requirement","Requirement",r.map(s=>[s.id,(0,S.Pg)(s)]))];return f`<form id="filters" role="search">
    <label class="wide">Search <input type="search" name="text" placeholder="id, tag or message"></label>
    ${a}
    ${e.length>1&&f`<label class="tick"><input type="checkbox" name="disagree"> Where they disagree</label>`}
    <button type="reset">Clear</button>
  </form>
  <noscript><p class="caution">The list of cases needs JavaScript.</p></noscript>
  ${ye("Case",e,f`<tbody id="rows"></tbody>`)}
  <div class="pager">
    <p id="position" role="status"></p>
    <button type="button" id="previous">Previous</button>
    <button type="button" id="next">Next</button>
  </div>`}var Qe=d(5145),Xe=d(897);function qe(e){if(!e)return null;const{status:t,reason:r,location:n,reproduce:a}=e,s=(0,Xe.p1)({...e,reproduce:void 0});return s.length===0&&!r&&!a?V.I1.findIndex(i=>i.status===t):{status:t,reason:r,place:n&&(0,Qe.dE)(n),lines:s,reproduce:a}}function Ze(e,t){const r=N(e),n=a=>r.some(s=>s[a])?[...new Set(r.flatMap(s=>s[a]??[]))]:void 0;return{id:e.id,tier:t?r.flatMap(w.kx)[0]:void 0,description:r.find(({description:a})=>a)?.description?.replace(/\s*\n\s*/g," "),tags:n("tags"),requirements:n("requirements"),disagree:U(e)||void 0,outcomes:e.cells.map(qe)}}function Ee(e){return JSON.stringify(e,(t,r)=>typeof r=="string"?(0,o.RK)(r):r).replaceAll("<","\\u003c")}function*et({columns:e,tiers:t,requirements:r,cases:n}){const a={runs:e.map(({name:s})=>s),statuses:V.I1.map(({status:s,mark:i})=>({status:s,mark:i})),requirements:r.map(s=>({id:s.id,text:(0,S.Pg)(s),url:(0,S.Dy)(s.url)}))};yield`${Ee(a).slice(0,-1)},"cases":[`;for(const[s,i]of n.entries())yield`${s>0?",":""}
${Ee(Ze(i,t.length>0))}`;yield"]}"}function tt(e,t,r){const a=j=>document.getElementById(j),s=JSON.parse(a("data").textContent??""),i=a("filters"),l=e(s),h=t(s,r);let c=s.cases,u=0;const R=()=>new URLSearchParams([...new FormData(i)].flatMap(([j,y])=>y?[[j,String(y)]]:[])),A=j=>{const y=R();j&&y.set("case",j.id),history.replaceState(null,"",`#${String(y)||"cases"}`)},Y=j=>{const y=h.row(j);return y.addEventListener("click",()=>{const te=y.querySelector("button"),G=te.getAttribute("aria-expanded")==="false";te.setAttribute("aria-expanded",String(G)),G?y.after(h.details(j)):y.nextElementSibling?.remove(),A(G?j:void 0)}),y},Q=j=>{u=j-j%25;const y=Math.min(u+25,c.length);a("rows").replaceChildren(...c.slice(u,y).map(Y)),a("position").textContent=y?`${u+1}\u2013${y} of ${c.length}`:"No case matches.",a("previous").setAttribute("aria-disabled",String(u===0)),a("next").setAttribute("aria-disabled",String(y===c.length))},pe=()=>{c=l(R()),Q(0)},Pe=j=>{for(const y of i.querySelectorAll("[name]"))y.type==="checkbox"?y.checked=j.has(y.name):y.value=j.get(y.name)??"";pe()},Te=()=>{if(!location.hash.includes("="))return;const j=new URLSearchParams(location.hash.slice(1)),y=j.get("case");Pe(j);const te=c.findIndex(gt=>gt.id===y);Q(Math.max(te,0));const G=a("rows").children[te-u]?.querySelector("button");y!==null&&!G&&(a("rows").replaceChildren(),a("position").textContent=`This report has no case "${y}".`),G?.click(),(G??a("cases")).scrollIntoView(),(G??a("rows").closest("[tabindex]"))?.focus({preventScroll:!0})};i.addEventListener("input",()=>{pe(),A()}),i.addEventListener("reset",()=>{Pe(new URLSearchParams),A()}),i.addEventListener("submit",j=>j.preventDefault()),a("previous").addEventListener("click",()=>Q(Math.max(u-25,0))),a("next").addEventListener("click",()=>Q(u+25<c.length?u+25:u)),addEventListener("hashchange",Te),pe(),Te()}function nt(e,t){const r=new Map(e.requirements.map(c=>[c.id,c])),n=c=>c.outcomes.map(u=>typeof u=="number"?e.statuses[u]:u??void 0),a=({status:c,reason:u})=>t("span",{class:`status ${c}`},t("b",{"aria-hidden":"true"},e.statuses.find(R=>R.status===c)?.mark),t("span",{},c.replace("-"," "),u&&t("small",{},` ${u}`))),s=c=>t("span",{},...c.split(/(?<=\/)/).flatMap(u=>[u,t("wbr",{})])),i=c=>{const u=t("code",{},c),R=t("button",{type:"button","aria-label":"Copy the command"},"Copy");return R.addEventListener("click",async()=>{getSelection()?.selectAllChildren(u),await navigator.clipboard?.writeText(c),navigator.clipboard&&(R.textContent="Copied")}),t("p",{class:"reproduce"},t("small",{},"reproduce"),u,R)},l=(c,u)=>{if(!c?.lines)return;const R=t("pre",{});for(const{kind:Y,text:Q}of c.lines)R.append(t("span",{class:Y},`${Q}
`));const A=[t("span",{class:"expected"},"- expected"),t("span",{class:"actual"},"+ actual")];return t("article",{},t("h3",{},e.runs[u],a(c),c.place&&t("small",{class:"place"},c.place),c.lines.some(({kind:Y})=>Y==="expected"||Y==="actual")&&t("small",{class:"legend"},...A)),c.lines.length>0&&R,c.reproduce&&i(c.reproduce))},h=c=>{const u=(c.requirements??[]).map(R=>{const{text:A=R,url:Y}=r.get(R)??{};return Y?t("a",{href:Y,rel:"noreferrer"},A):t("span",{},A)});return t("p",{class:"facts"},c.tier&&t("span",{},`Tier: ${c.tier}`),...u,c.tags&&t("span",{},`Tags: ${c.tags.join(", ")}`),t("a",{href:`#${new URLSearchParams({case:c.id})}`},"Link to this case"))};return{row:c=>t("tr",{class:"case"},t("th",{scope:"row"},t("button",{type:"button","aria-expanded":"false"},s(c.id)),t("small",{},c.description??c.requirements?.join(", "))),...n(c).map(u=>u?t("td",{},a(u)):t("td",{class:"absent"},"not in this run"))),details:c=>{const u=[c.description&&t("p",{},c.description),h(c),...n(c).map(l)],R=t("td",{colspan:String(e.runs.length+1)},t("div",{},...u));return t("tr",{class:"details"},R)}}}function rt(e,t,...r){const n=document.createElement(e);for(const[a,s]of Object.entries(t))n.setAttribute(a,s);for(const a of r)a&&n.append(a);return n}function st(e){const t=new Map,r=n=>{const a=n.outcomes.flatMap(i=>typeof i=="number"?[]:[i?.reason,...(i?.lines??[]).map(({text:l})=>l)]),s=[n.id,n.description,n.tags,n.requirements,a].flat().join(`
`).toLowerCase();return t.set(n,s),s};return n=>{const{text:a="",status:s,run:i,tier:l,requirement:h,disagree:c}=Object.fromEntries(n),u=a.toLowerCase().split(" ").filter(Boolean),R=(A,Y)=>A!==null&&(!i||Number(i)===Y)&&(!s||(typeof A=="number"?e.statuses[A]:A)?.status===s);return e.cases.filter(A=>(!c||A.disagree)&&(!l||A.tier===l)&&(!h||A.requirements?.includes(h))&&A.outcomes.some(R)&&u.every(Y=>(t.get(A)??r(A)).includes(Y)))}}const ke=`(${tt})(${st}, ${nt}, ${rt});`,Me=`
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
`;function at(e){const{tiers:t,requirements:r,scores:n,uncovered:a,columns:s}=e;return[t.length>0&&{id:"tiers",title:"Tiers",content:Ke(e)},n.length>0&&{id:"scores",title:"Precision and recall",lead:"Precision is how many findings were right, and recall how many violations were found.",content:Je(e)},r.length>0&&{id:"requirements",title:"Requirements",content:Fe(e)},a.length>0&&{id:"uncovered",title:"Not covered",lead:"No case tests these requirements, so this page says nothing about them.",content:He(e)},{id:"cases",title:"Cases",content:Ve(e)},{id:"runs",title:"Runs",content:s.map(Ue)}].filter(i=>i!==!1)}function ot({columns:e,cases:t}){const r=t.filter(U).length,n=e.map(({manifest:s})=>s.ran_at.slice(0,10)).sort().at(-1),a=r>0&&f` · <a href="${ce({disagree:"on"})}">they disagree on ${r}</a>`;return f`${(0,o.LS)(e.length,"run")} · ${(0,o.LS)(t.length,"case")}${a}${n&&` \xB7 ${n}`}`}function it(e){const t=at(e),r=({id:n,title:a,lead:s,content:i})=>f`<section id="${n}"><h2>${a}</h2>${s&&f`<p class="lead">${s}</p>`}${i}</section>\n`;return f`<header>
    <p class="kicker">Conformance report</p>
    <h1>${e.title}</h1>
    <p class="lead">${ot(e)}</p>
    <nav aria-label="Sections">${t.map(({id:n,title:a})=>f`<a href="#${n}">${a}</a>`)}</nav>
  </header>
  <main>
    ${e.caution&&f`<p class="caution" role="note">${e.caution} Each run is marked with its own.</p>`}
    ${_e(e.columns)}
    ${t.map(r)}
  </main>
  <footer>A pass rate counts every case: one that is skipped or known to fail has not passed. Made by conform.</footer>`}function*lt(e){const t=n=>`'sha256-${(0,Ne.hash)("sha256",n,"base64")}'`,r=`default-src 'none'; script-src ${t(ke)}; style-src ${t(Me)}; img-src data:; base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'`;yield f`<!doctype html>
    <html lang="en">
    <head>
    <meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="${r}">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>${e.title}: conformance report</title>
    <link rel="icon" href="data:,">
    <style>${{markup:Me}}</style>
    </head>
    <body>
    ${it(e)}
    <script type="application/json" id="data">`.markup,yield*et(e),yield`<\/script>
<script>${ke}<\/script>
</body>
</html>
`}async function ct(e,t){const r=p(e.map(({implementation:n})=>n));for(const[n,a]of e.entries()){const s=g(a);(0,M.f)((0,x.join)(t,"badges",`${r[n]}.svg`),P(s)),(0,M.f)((0,x.join)(t,"badges",`${r[n]}.json`),`${JSON.stringify(s,null,2)}
`)}(0,M.f)((0,x.join)(t,"report.md"),Ce(e)),(0,M.f)((0,x.join)(t,"index.html"),lt(W(e)))}var dt=d(8294),ut=d(5131),pt=d(8288),ft=d(2658);async function mt(e){const t=(0,ft.ET)(e),r=(0,dt.G)(e.words.map(ut.readManifest));return await ct(r,t),await(0,pt.tj)([...r.map(n=>`${(0,S.kh)(n)}: ${(0,w.WN)(n.summary)}`),`Wrote ${(0,z.pS)((0,x.join)(t,"index.html"))}, report.md and badges/.`]),0}const ht={usage:"MANIFEST\u2026 --out DIR",words:[1,1/0],about:"Puts runs side by side in a dashboard, with a Markdown summary and badges. Shards are merged first.",flags:{out:{value:"DIR",help:"write index.html, report.md and badges/"}},examples:["conform report results/*/manifest.json --out site"],run:mt}}),7787:(function(X,_,d){d.d(_,{t:()=>w});var x=d(2867);const z={suites:({suite:M})=>M.name,"suite versions":({suite:M})=>M.version??"no version","suite contents":({suite:M})=>M.digest};function w(M){const o=([L,S])=>{const K=M.map(S);return new Set(K).size<2?[]:[{what:L,values:K.map(v=>v.replace(/^(sha256:\w{12})\w+$/,"$1\u2026"))}]};return[...Object.entries(z).flatMap(o).slice(0,1),...o(["selections",L=>(0,x.A)(L)||"the whole suite"])]}}),3025:(function(X,_,d){d.d(_,{Ej:()=>w,Fg:()=>z,I1:()=>x});const x=[{status:"passed",count:"passed",heading:"passed",mark:"\u2713"},{status:"unexpected-pass",count:"unexpected_passes",heading:"unexpected passes",mark:"!"},{status:"known-failure",count:"known_failures",heading:"known failures",mark:"~"},{status:"failed",count:"failed",heading:"failed",mark:"\u2717"},{status:"skipped",count:"skipped",heading:"skipped",mark:"\u2013"},{status:"not-run",count:"not_run",heading:"not run",mark:"\xB7"}];function z(M){return x.find(o=>o.status===M)?.mark??""}function w(M){return x.filter(({count:o})=>o==="passed"||o==="failed"||M.some(L=>L[o]>0))}}),7442:(function(X,_,d){d.d(_,{Ie:()=>M,O$:()=>B,UL:()=>E,Zb:()=>L,cl:()=>S,xc:()=>J,yO:()=>o});var x=d(1822),z=d(3025),w=d(2867);function M(g){return typeof g=="string"?g:g.text}function o(g,$,P){const T=(0,z.Ej)(P.map(([,p])=>p));return{title:g,head:[$,...T.map(({heading:p})=>p),"total","pass rate"],align:"l".padEnd(T.length+3,"r"),rows:P.map(([p,m])=>[p,...T.map(({count:b})=>String(m[b])),String(m.total),(0,x.sc)(m)])}}function L({results:g,summary:$}){const P=g.some(({tier:T})=>T!==null)?[...(0,x.aN)(g,x.kx)]:[];return o("By tier","tier",P.length===1?P:[...P,["all",$]])}function S({changes:g,results:$}){const P=(T,p)=>{const m=new Set(p),b=$.filter(({id:O})=>m.has(O)).map(O=>[O.id,(0,w.qS)(O)]);return{title:`${T} since the baseline`,head:["case","now"],align:"ll",rows:b}};return g?[P("Regressed",g.regressed),P("Fixed",g.fixed)]:[]}function K({scores:g=[]}){return{title:"Precision and recall",head:["rule","variant","TP","FP","FN","TN","precision","recall"],align:"llrrrrrr",rows:(0,x.rp)(g).map($=>[$.rule,$.variant,...[$.tp,$.fp,$.fn,$.tn].map(String),(0,x.Fz)($),(0,x.I9)($)])}}function v(g,$,P){const T=[...P].sort(([,p],[,m])=>m.length-p.length);return{title:g,head:["cases",$],align:"rl",rows:T.map(([p,{length:m}])=>[String(m),p])}}function E(g=[]){return{title:"Requirements that no case covers",head:["requirement","title"],align:"ll",rows:g.filter(({cases:$})=>$===0).map(({id:$,title:P="",url:T})=>[{text:$,url:T},P])}}function B({results:g}){const $=(0,x.YH)(g,T=>T.unmapped??[]),P=(0,x.YH)(g,({status:T,note:p})=>T==="skipped"?[p??"no cause given"]:[]);return[v("Messages that no rule maps","message",$),v("Skipped","cause",P)]}function J(g){return[K(g),...B(g),E(g.requirements)]}}),8294:(function(X,_,d){d.d(_,{G:()=>T,O:()=>P});var x=d(5145),z=d(6955),w=d(5122),M=d(5650),o=d(5884),L=d(8004),S=d(2566),K=d(746);const v={labels:({implementation:p})=>p,suites:({suite:p})=>[p.digest,p.version],selections:({selection:p})=>p,"numbers of shards":({shard:p})=>p?.count??1},E={"values of --fail-on":({fail_on:p})=>p??"failure","uses of --baseline":({changes:p})=>p?"with":"without"};function B({shard:p}){return p?.index??1}function J(p){const m=p[0],b=C=>{throw new x.w3(`cannot merge the shards of ${(0,M.TL)(m.implementation)}: ${C}`)};for(const[C,D]of Object.entries({...v,...E})){const W=new Set(p.map(F=>JSON.stringify(D(F))));W.size>1&&b(`they have different ${C} (${[...W].slice(0,2).join(" and ")}); merge the shards of one run only`)}const O=m.shard?.count??1,I=(0,z.$)(p,B);for(const[C,D]of I)D.length>1&&b(m.shard?`shard ${C}/${O} is doubled; give each once, or tell two runs apart with --name`:'these are whole runs; compare them with "conform report"'),D[0]?.complete||b(`shard ${C}/${O} is incomplete; run it again`);if(I.size<O){const C=Array.from({length:Math.min(O,I.size+10)},(D,W)=>W+1).filter(D=>!I.has(D));b(`shard ${C.map(D=>`${D}/${O}`).join(", ")} is missing, or is from another suite, selection or label`)}const N=p.flatMap(({results:C})=>C.map(({id:D})=>D)),U=m.selection?.cases??N.length;(N.length!==U||new Set(N).size!==U)&&b(`they do not hold each of the ${U} selected cases once; run them again`)}function g(p){return[...new Map(p.map(m=>[JSON.stringify(m),m])).values()]}function $(p){const m=b=>g(p.flatMap(({changes:O})=>O?.[b]??[])).sort(w.q);return{regressed:m("regressed"),fixed:m("fixed"),added:m("added"),removed:m("removed")}}function P(p){const m=p.toSorted((k,Z)=>B(k)-B(Z));J(m);const{format:b,tiers:O,ok:I,complete:N,summary:U,digest:C,results:D,...W}=m[0],F=m.flatMap(k=>k.results).sort(w.$),ne=g(m.flatMap(k=>k.warnings??[]));if(F.every(k=>(0,K.sG)(k)==="skipped"))throw(0,S.NH)(W.suite.name,F.map(({note:k})=>k),ne);const q=m.flatMap(k=>k.known_failures??[]),ae={...W,shard:null,ran_at:m.map(k=>k.ran_at).sort()[0],duration_ms:m.reduce((k,Z)=>k+(Z.duration_ms??0),0),warnings:ne,known_failures:q.length?{files:g(q.flatMap(({files:k})=>k)),wildcards:g(q.flatMap(({wildcards:k})=>k))}:void 0,scores:W.scores&&(0,L.T)(m.flatMap(k=>k.scores??[])),changes:W.changes&&$(m)};return(0,o.f)(ae,F)}function T(p){const m=b=>b.shard?JSON.stringify(Object.values(v).map(O=>O(b))):Symbol();return[...(0,z.$)(p,m).values()].flatMap(b=>b[0]?.shard?((0,z.$)(b,B).size<b.length?[...(0,z.$)(b,({platform:I})=>I).values()]:[b]).map(P):b)}}),5131:(function(X,_,d){d.d(_,{readManifest:()=>p});var x=d(5145),z=d(2100),w=d(1561),M=d(5650),o=d(1164),L=d(2869);const S=["passed","failed","skipped","known-failure","unexpected-pass","not-run"],K=["suite-error","not-runnable","timeout","output-limit","crash","exit-code","bad-output","schema","verdict","mismatch","skipped"],v=o.aig().int().nonnegative(),E=o.YOg(o.YjP()),B=o.Ikc({file:o.YjP().describe("Relative to the folder that conform ran in, or absolute if it lies outside."),line:v.optional()}),J=o.Ikc({id:o.YjP(),tier:o.YjP().nullable(),ok:o.zMY().describe("False for failed, unexpected-pass and not-run."),status:o.k5n(S),reason:o.k5n(K).optional().describe("Why a failed or known-failing case failed."),note:o.YjP().optional().describe("Why the case was skipped, or the note on its known-failures entry."),problems:E.optional().describe("What was wrong, a line each."),diff:o.YjP().optional().describe('Lines start with "- " (expected), "+ " (actual), "  " (both) or "@" (heading).'),location:B.optional().describe("Where the expectation lives; for an unexpected pass, the entry to delete."),exit_code:o.aig().int().optional().describe("Of a case that did not pass."),stderr:o.YjP().optional().describe("An excerpt, for a case that did not pass."),reproduce:o.YjP().optional().describe("A shell line that runs the implementation on a case that did not pass."),flaky:o.zMY().optional().describe("The case passed, and is listed as flaky."),description:o.YjP().optional(),tags:E.optional(),requirements:E.optional(),verdict:o.YjP().optional().describe("The evaluators' verdict."),metrics:o.L5J().optional().describe("The evaluators' metrics."),unmapped:E.optional().describe("A validator's messages that no rule maps, each once."),duration_ms:o.aig()}),g=o.Ikc({rule:o.YjP(),variant:o.YjP(),tp:v,fp:v,fn:v,tn:v}),$=o.Ikc({id:o.YjP(),title:o.YjP().optional(),url:o.YjP().optional(),cases:v.describe('How many cases of the whole suite cover it, not counting those with "skip".')}),P=o.Ikc({pattern:o.YjP(),location:B,matches:v.describe("How many cases of the whole suite it matches.")}),T=o.Ikc({format:o.euz(L.S),implementation:o.YjP().describe("The label that reports show."),manifest:o.g1P(o.YjP(),o.L5J()).nullable().describe('The answer to the "manifest" subcommand.'),command:o.YjP().optional().describe("The implementation's command, as typed."),suite:o.Ikc({name:o.YjP(),version:o.YjP().nullable(),digest:o.YjP().describe("Covers every case, the bytes that they read, and the settings that judge them."),cases:v.optional().describe("How many cases the whole suite has.")}),ran_at:o.YjP(),duration_ms:o.aig().optional(),platform:o.YjP().optional().describe("Such as linux-x64."),selection:o.Ikc({patterns:E,exclude:E,tiers:E,tags:E,cases:v}).optional().describe("What was asked for, and how many cases that is in all shards together."),tiers:E.describe("The tiers of the results."),shard:o.Ikc({index:v.min(1),count:v.min(1)}).nullable(),fail_on:o.k5n(L.d).optional(),ok:o.zMY().describe("Complete, with no failed case and no unexpected pass, whatever fail_on says."),complete:o.zMY(),summary:o.Ikc({total:v,passed:v,failed:v,skipped:v,known_failures:v,unexpected_passes:v,not_run:v}),digest:o.YjP().describe("Covers the suite's digest and each case's outcome."),warnings:E.optional(),requirements:o.YOg($).optional(),known_failures:o.Ikc({files:E,wildcards:o.YOg(P)}).optional().describe('The lists in use. Only a whole run can tell that a wildcard is stale, so "merge" needs them.'),scores:o.YOg(g).optional().describe('The confusion matrix of "findings" cases, per rule and variant.'),changes:o.Ikc({regressed:E,fixed:E,added:E,removed:E}).optional().describe("Ids, against the baseline."),results:o.YOg(J).describe("Ordered by id.")}).describe("The results of one run of conform.");function p(m){const b=C=>{throw new x.w3((0,M.RK)((0,M.$Q)(C,400)),{file:(0,z.pS)(m)})},O=(0,w.yR)(m);let I;try{I=JSON.parse(O)}catch(C){return b(`is cut short or is not a manifest (${(0,x.rl)(C)}); use the manifest.json of a run`)}typeof I?.format=="number"&&I.format>L.S&&b(`has format ${I.format}, and this conform reads up to ${L.S}; upgrade conform`);const{data:N,error:U}=T.safeParse(I);return N?(N.results.length!==N.summary.total&&b(`has ${N.results.length} results, but its summary counts ${N.summary.total}; use it as conform wrote it`),N):b(`is not a manifest (at /${U.issues[0]?.path.join("/")}: ${U.issues[0]?.message}); use the manifest.json of a run`)}})};
