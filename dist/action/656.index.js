export const id=656,ids=[656,131],modules={45656:(function(Me,G,f){f.r(G),f.d(G,{reportMode:()=>St});var P=f(76760),Q=f(33838),Y=f(45145),x=f(5650),d=f(70746),j=f(75122),y=f(62867);const X={suites:({suite:e})=>e.name,"suite versions":({suite:e})=>e.version??"no version","suite contents":({suite:e})=>e.digest};function $(e){const t=([n,r])=>{const s=e.map(r);return new Set(s).size<2?[]:[{what:n,values:s.map(a=>a.replace(/^(sha256:\w{12})\w+$/,"$1\u2026"))}]};return[...Object.entries(X).flatMap(t).slice(0,1),...t(["selections",n=>(0,y.A)(n)||"the whole suite"])]}var m=f(81822);function z(e,t){const n=new Map;for(const[r,s]of e.entries())for(const[a,i]of t(s)){const o=n.get(a)??{id:a,cells:e.map(()=>{})};o.cells[r]=i,n.set(a,o)}return[...n.values()].sort(j.$)}function I({cells:e}){return e.filter(t=>t!==void 0)}function R(e){const t=I(e).map(d.sG);return new Set(t.filter(n=>n!=="not-run")).size>1}function Z(e){const t=$(e).find(({what:r})=>r!=="selections"),n=new Set;return e.map((r,s)=>{const a=(0,x.RK)(r.implementation);let i=a;for(let c=2;n.has(i);c++)i=`${a} (${c})`;n.add(i);const o=[t&&(t.what==="suite contents"?t.values[s]:(0,y.h9)(r)),(0,y.A)(r),!r.complete&&"incomplete",e.some(c=>c.implementation===r.implementation&&c.platform!==r.platform)&&r.platform];return{manifest:r,name:i,caveats:o.filter(c=>typeof c=="string").filter(Boolean)}})}function _(e){return z(e,({scores:n=[]})=>(0,m.rp)(n).map(r=>[JSON.stringify([r.rule,r.variant]),r])).map(n=>{const[r,s]=JSON.parse(n.id);return{...n,rule:r,variant:s}}).sort((n,r)=>+!n.variant-+!r.variant||(0,j.q)(n.rule,r.rule))}function B(e){const t=new Map;for(const i of e.flatMap(({requirements:o=[]})=>o))t.get(i.id)?.cases||t.set(i.id,i);const n=e.some(({results:i})=>i.some(({tier:o})=>o!==null)),r=$(e).map(({what:i})=>i),s=z(e,({results:i})=>(0,m.aN)(i,({requirements:o=[]})=>o)),a=new Map([...t.keys()].map((i,o)=>[i,o]));return{title:[...new Set(e.map(y.h9))].join(", "),columns:Z(e),caution:r.length?`These runs are not like for like: they have different ${r.join(" and ")}.`:"",tiers:n?z(e,({results:i})=>(0,m.aN)(i,m.kx)):[],requirements:s.map(i=>({cases:1,...t.get(i.id),...i})).sort((i,o)=>(a.get(i.id)??a.size)-(a.get(o.id)??a.size)),uncovered:[...t.values()].filter(({cases:i})=>i===0),scores:_(e),cases:z(e,({results:i})=>i.map(o=>[o.id,o]))}}var N=f(34902),M=f(23025),k=f(57442);const F=8;function T({name:e,caveats:t}){return t.length>0?`${e} (${t.join("; ")})`:e}function O(e){const t=(0,k.yO)("Runs","implementation",e.map(r=>[T(r),r.manifest.summary])),n=e.map(({manifest:r})=>{const s=(0,d.WE)(r);return`${s?"\u2705 passed":"\u274C failed"}${s===r.ok?"":` (fail-on ${r.fail_on})`}`});return{...t,head:[...t.head,"check"],rows:t.rows.map((r,s)=>[...r,n[s]??""])}}function A(e,[t,n],r,s,a){return Array.from({length:Math.ceil(e.length/F)},(i,o)=>{const c=l=>l.slice(o*F,(o+1)*F);return{title:o===0?t:`${t}, continued`,head:[n,...c(e).map(T)],align:"",rows:r.map(l=>[s(l),...c(l.cells).map(p=>p===void 0?"":a(p))])}})}function C(e){return`${e.passed}/${e.total} (${(0,m.sc)(e)})`}function Pe({columns:e,tiers:t,requirements:n,scores:r,cases:s,uncovered:a}){const i=s.filter(o=>I(o).some(({status:c})=>c!=="passed")).sort((o,c)=>Number(R(c))-Number(R(o)));return[...e.flatMap(({name:o,manifest:c})=>(0,k.cl)(c).map(l=>({...l,title:`${l.title}: ${o}`}))),...A(e,["By tier","tier"],t,({id:o})=>o,C),...A(e,["By requirement","requirement"],n,o=>({text:(0,y.Pg)(o),url:o.url}),C),...A(e,["Precision / recall","rule"],r,({rule:o,variant:c})=>c?`${o} (${c})`:o,o=>`${(0,m.Fz)(o)} / ${(0,m.I9)(o)}`),(0,k.UL)(a),...A(e,["Cases that do not pass everywhere","case"],i,({id:o})=>o,o=>`${(0,M.Fg)(o.status)} ${(0,y.qS)(o)}`)]}function ie(e){const t=B(e),{title:n,caution:r,columns:s}=t;return(0,N.lc)([`## Conformance: ${(0,N.mG)(n)||"no results"}`,r&&`> **${r}**`,(0,N.tp)(O(s),0),...Pe(t).map(a=>(0,N.tp)(a,3))])}var U=f(49262),ee=f(29271);const Te=60,Oe=200,te=12,Ee=[[1,"1a7f37"],[.9,"5a7d0c"],[.5,"9a6700"],[0,"cf222e"]],ze="6e7781";function Ae(e){const{summary:t,complete:n}=e,r=o=>(0,x.$Q)((0,x.RK)(o),Te),s=[(0,y.A)(e),!n&&"incomplete"].filter(o=>o!==!1&&o!==""),a=s.length>0?` (${s.map(o=>r(String(o))).join("; ")})`:"",i=Ee.find(([o])=>n&&t.passed/t.total>=o)?.[1];return{schemaVersion:1,label:r(e.implementation),message:`${t.total>0?(0,m.sc)(t):"no cases"} of ${r((0,y.h9)(e))}${a}`,color:i??ze}}function le(e){return Array.from(e,n=>/[ijlft.,:;'!|() -]/.test(n)?4:/[mwMW%@\u2e80-\u{10ffff}]/u.test(n)?11:7).reduce((n,r)=>n+r,te)}function Le({label:e,message:t,color:n}){const[r,s]=[le(e),le(t)],a=(0,ee.M)(`${e}: ${t}`),i=(o,c,l)=>`<text x="${c+te/2}" y="14" textLength="${l-te}">${(0,ee.M)(o)}</text>`;return`<svg xmlns="http://www.w3.org/2000/svg" width="${r+s}" height="20" role="img" aria-label="${a}">
  <title>${a}</title>
  <rect width="${r+s}" height="20" rx="3" fill="#${n}"/>
  <path d="M3 0H${r}V20H3a3 3 0 0 1-3-3V3a3 3 0 0 1 3-3" fill="#444d56"/>
  <g fill="#fff" font-family="Verdana,DejaVu Sans,sans-serif" font-size="11">
    ${i(e,0,r)}
    ${i(t,r,s)}
  </g>
</svg>
`}function ce(e){const t=e.replace(/[^\p{L}\p{N}_.@+-]+/gu,"-").replace(/^[.-]+|[.-]+$/g,""),{read:n}=new TextEncoder().encodeInto(t,new Uint8Array(Oe));return t.slice(0,n).replace(/^(con|prn|aux|nul|com\d|lpt\d)(?=\.|$)/i,"$1_")||"run"}function Re(e){const t=new Set,n=s=>{const a=s.normalize("NFKC").toLowerCase().toUpperCase();return!t.has(a)&&!!t.add(a)},r=e.map(s=>ce(s)===s&&n(s));return e.map((s,a)=>{if(r[a])return s;const i=ce(s);let o=i;for(let c=2;!n(o);c++)o=`${i}-${c}`;return o})}var Ne=f(77598);function de(e){return Array.isArray(e)?e.map(de).join(""):typeof e=="object"?e.markup:e===!1||e===void 0?"":(0,ee.M)((0,x.RK)(String(e)))}function u(e,...t){return{markup:e.map((n,r)=>n.replace(/\n +/g,`
`)+de(t[r])).join("")}}function Ce(e,t){const n=(0,y.Dy)(t);return n?u`<a href="${n}" rel="noreferrer">${e}</a>`:u`${e}`}function ne(e){return`#${new URLSearchParams(Object.entries(e).map(([t,n])=>[t,(0,x.RK)(String(n))]))}`}const Ye=.015;function pe(e){let t=0;const n=M.I1.filter(({count:r})=>e[r]>0).map(({status:r,count:s})=>{const a=Math.ceil(1e3*Math.max(e[s]/e.total,Ye));return t+=a,u`<rect class="${r}" x="${t-a}" y="-1" width="${a}" height="3"/>`});return u`<svg class="bar" viewBox="0 0 ${t||1} 1" preserveAspectRatio="none" role="img"><title>${(0,m.WN)(e)}</title>${n}</svg>`}function re({name:e,caveats:t}){return[e.split(/(?=@)/).map(n=>u`<wbr>${n}`),t.map(n=>u` <span class="caveat">${n}</span>`)]}function Ie(e,t){const{summary:n}=e.manifest,r=M.I1.filter(({count:s})=>n[s]>0).map(({status:s,count:a,heading:i})=>{const o=n[a]===1?s.replace("-"," "):i;return u`<li><a class="count ${s}" href="${ne({run:t,status:s})}">${n[a]} ${o}</a></li>`});return u`<li class="card">
    <h2>${re(e)}</h2>
    <p><strong class="rate">${(0,m.sc)(n)}</strong> of ${(0,x.LS)(n.total,"case")}</p>
    ${pe(n)}
    <ul class="counts">${r}</ul>
  </li>`}function Fe(e){return u`<ul class="cards" aria-label="Implementations">${e.map(Ie)}</ul>`}function We({manifest:e}){const t=n=>n?[n]:[];return[["Suite",[(0,y.h9)(e),e.suite.digest]],["Selection",[(0,y.A)(e)||"the whole suite"]],["Command",t(e.command)],["Platform",t(e.platform)],["Ran at",[e.ran_at]],["Digest",[e.digest]],["Since the baseline",t(e.changes&&(0,y.Tb)(e.changes))],["Warnings",e.warnings??[]],...(0,k.O$)(e).map(({title:n,rows:r})=>[n,r.map(s=>s.map(k.Ie).join(" \xD7 "))])]}function De(e){const t=We(e).filter(([,r])=>r.length>0).map(([r,s])=>u`<dt>${r}</dt>${s.map(a=>u`<dd>${a}</dd>`)}`),{length:n}=e.manifest.warnings??[];return u`<details>
    <summary>${re(e)} ${n>0&&u`<small>${(0,x.LS)(n,"warning")}</small>`}</summary>
    <dl>${t}</dl>
  </details>`}const ue=8,Je=30,fe=u`<td class="absent">not in this run</td>`;function me(e,t,n){const r=t.map(s=>u`<th scope="col">${re(s)}</th>`);return u`<div class="matrix" role="region" aria-label="Results by ${e.toLowerCase()}" tabindex="0"><table>
    <thead><tr><th scope="col">${e}</th>${r}</tr></thead>
    ${n}
  </table></div>`}function se(e,t,n,r){const s=n.filter(({flawless:p})=>!p).slice(0,Je),a=new Set(n.length<=2*ue?n:s);for(const p of n)a.size<ue&&a.add(p);const i=n.map(p=>u`<tr${!a.has(p)&&u` class="later"`}>${p.cells}</tr>\n`),o=u`<tbody>${i}</tbody>${r&&u`<tfoot><tr>${r.cells}</tr></tfoot>`}`,c=n.filter(p=>!a.has(p)),l=u`<label class="unfold"><input type="checkbox"> Show ${c.length} more${c.every(({flawless:p})=>p)&&", with nothing amiss"}</label>`;return u`${me(e,t,o)}${c.length>0&&l}`}function he(e,t,{id:n,cells:r}){const s=(a,i)=>a?u`<td><a class="share" href="${ne({[e]:n,run:i})}">
        <b>${(0,m.sc)(a)}</b> <small>${a.passed}/${a.total}</small>${pe(a)}</a></td>`:fe;return{cells:u`<th scope="row">${t}</th>${r.map(s)}`,flawless:r.every(a=>a&&a.passed===a.total)}}function ge({id:e,title:t,url:n}){return u`${Ce(e,n)}${t&&t!==e&&u` <span class="title">${t}</span>`}`}function Ge({columns:e,tiers:t}){const n=t.map(r=>he("tier",r.id,r));return se("Tier",e,n)}function Be({columns:e,requirements:t}){const n=t.map(r=>he("requirement",ge(r),r));return se("Requirement",e,n)}function Ue(e){if(!e)return fe;const{tp:t,fp:n,fn:r,tn:s}=e,a=(i,o,c)=>u`<span class="ratio"><b class="${c>0?"failed":t>0?"passed":"skipped"}">${o}</b> <small>${i}</small></span>`;return u`<td>${a("precision",(0,m.Fz)(e),n)} ${a("recall",(0,m.I9)(e),r)}
    <small class="confusion">TP&nbsp;${t} · FP&nbsp;${n} · FN&nbsp;${r} · TN&nbsp;${s}</small></td>`}function Ve({columns:e,scores:t}){const n=t.map(({rule:s,variant:a,cells:i})=>({cells:u`<th scope="row">${s} <span class="title">${a}</span></th>${i.map(Ue)}`,flawless:i.every(o=>o&&o.fp+o.fn===0)})),r=t.at(-1)?.variant===""?n.pop():void 0;return se("Rule",e,n,r)}function He({uncovered:e}){return u`<ul class="uncovered">${e.map(t=>u`<li>${ge(t)}</li>`)}</ul>`}function V(e,t,n){return n.length>0&&u`<label>${t} <select name="${e}">
      <option value="">any</option>
      ${n.map(([r,s])=>u`<option value="${r}">${s}</option>`)}
    </select></label>`}function Ke({columns:e,tiers:t,requirements:n}){const r=(0,M.Ej)(e.map(({manifest:a})=>a.summary)),s=[V("status","Status",r.map(({status:a})=>[a,a.replace("-"," ")])),e.length>1&&V("run","Implementation",e.map(({name:a},i)=>[i,a])),V("tier","Tier",t.map(({id:a})=>[a,a])),V("requirement","Requirement",n.map(a=>[a.id,(0,y.Pg)(a)]))];return u`<form id="filters" role="search">
    <label class="wide">Search <input type="search" name="text" placeholder="id, tag or message"></label>
    ${s}
    ${e.length>1&&u`<label class="tick"><input type="checkbox" name="disagree"> Where they disagree</label>`}
    <button type="reset">Clear</button>
  </form>
  <noscript><p class="caution">The list of cases needs JavaScript.</p></noscript>
  ${me("Case",e,u`<tbody id="rows"></tbody>`)}
  <div class="pager">
    <p id="position" role="status"></p>
    <button type="button" id="previous">Previous</button>
    <button type="button" id="next">Next</button>
  </div>`}var qe=f(20897);function Qe(e){if(!e)return null;const{status:t,reason:n,location:r,reproduce:s}=e,a=(0,qe.p1)({...e,reproduce:void 0});return a.length===0&&!n&&!s?M.I1.findIndex(i=>i.status===t):{status:t,reason:n,place:r&&(0,Y.dE)(r),lines:a,reproduce:s}}function Xe(e,t){const n=I(e),r=s=>n.some(a=>a[s])?[...new Set(n.flatMap(a=>a[s]??[]))]:void 0;return{id:e.id,tier:t?n.flatMap(m.kx)[0]:void 0,description:n.find(({description:s})=>s)?.description?.replace(/\s*\n\s*/g," "),tags:r("tags"),requirements:r("requirements"),disagree:R(e)||void 0,outcomes:e.cells.map(Qe)}}function be(e){return JSON.stringify(e,(t,n)=>typeof n=="string"?(0,x.RK)(n):n).replaceAll("<","\\u003c")}function*Ze({columns:e,tiers:t,requirements:n,cases:r}){const s={runs:e.map(({name:a})=>a),statuses:M.I1.map(({status:a,mark:i})=>({status:a,mark:i})),requirements:n.map(a=>({id:a.id,text:(0,y.Pg)(a),url:(0,y.Dy)(a.url)}))};yield`${be(s).slice(0,-1)},"cases":[`;for(const[a,i]of r.entries())yield`${a>0?",":""}
${be(Xe(i,t.length>0))}`;yield"]}"}function _e(e,t,n){const s=w=>document.getElementById(w),a=JSON.parse(s("data").textContent??""),i=s("filters"),o=e(a),c=t(a,n);let l=a.cases,p=0;const v=()=>new URLSearchParams([...new FormData(i)].flatMap(([w,g])=>g?[[w,String(g)]]:[])),b=w=>{const g=v();w&&g.set("case",w.id),history.replaceState(null,"",`#${String(g)||"cases"}`)},S=w=>{const g=c.row(w);return g.addEventListener("click",()=>{const J=g.querySelector("button"),E=J.getAttribute("aria-expanded")==="false";J.setAttribute("aria-expanded",String(E)),E?g.after(c.details(w)):g.nextElementSibling?.remove(),b(E?w:void 0)}),g},h=w=>{p=w-w%25;const g=Math.min(p+25,l.length);s("rows").replaceChildren(...l.slice(p,g).map(S)),s("position").textContent=g?`${p+1}\u2013${g} of ${l.length}`:"No case matches.",s("previous").setAttribute("aria-disabled",String(p===0)),s("next").setAttribute("aria-disabled",String(g===l.length))},L=()=>{l=o(v()),h(0)},je=w=>{for(const g of i.querySelectorAll("[name]"))g.type==="checkbox"?g.checked=w.has(g.name):g.value=w.get(g.name)??"";L()},ke=()=>{if(!location.hash.includes("="))return;const w=new URLSearchParams(location.hash.slice(1)),g=w.get("case");je(w);const J=l.findIndex(jt=>jt.id===g);h(Math.max(J,0));const E=s("rows").children[J-p]?.querySelector("button");g!==null&&!E&&(s("rows").replaceChildren(),s("position").textContent=`This report has no case "${g}".`),E?.click(),(E??s("cases")).scrollIntoView(),(E??s("rows").closest("[tabindex]"))?.focus({preventScroll:!0})};i.addEventListener("input",()=>{L(),b()}),i.addEventListener("reset",()=>{je(new URLSearchParams),b()}),i.addEventListener("submit",w=>w.preventDefault()),s("previous").addEventListener("click",()=>h(Math.max(p-25,0))),s("next").addEventListener("click",()=>h(p+25<l.length?p+25:p)),addEventListener("hashchange",ke),L(),ke()}function et(e,t){const n=new Map(e.requirements.map(l=>[l.id,l])),r=l=>l.outcomes.map(p=>typeof p=="number"?e.statuses[p]:p??void 0),s=({status:l,reason:p})=>t("span",{class:`status ${l}`},t("b",{"aria-hidden":"true"},e.statuses.find(v=>v.status===l)?.mark),t("span",{},l.replace("-"," "),p&&t("small",{},` ${p}`))),a=l=>t("span",{},...l.split(/(?<=\/)/).flatMap(p=>[p,t("wbr",{})])),i=l=>{const p=t("code",{},l),v=t("button",{type:"button","aria-label":"Copy the command"},"Copy");return v.addEventListener("click",async()=>{getSelection()?.selectAllChildren(p),await navigator.clipboard?.writeText(l),navigator.clipboard&&(v.textContent="Copied")}),t("p",{class:"reproduce"},t("small",{},"reproduce"),p,v)},o=(l,p)=>{if(!l?.lines)return;const v=t("pre",{});for(const{kind:S,text:h}of l.lines)v.append(t("span",{class:S},`${h}
`));const b=[t("span",{class:"expected"},"- expected"),t("span",{class:"actual"},"+ actual")];return t("article",{},t("h3",{},e.runs[p],s(l),l.place&&t("small",{class:"place"},l.place),l.lines.some(({kind:S})=>S==="expected"||S==="actual")&&t("small",{class:"legend"},...b)),l.lines.length>0&&v,l.reproduce&&i(l.reproduce))},c=l=>{const p=(l.requirements??[]).map(v=>{const{text:b=v,url:S}=n.get(v)??{};return S?t("a",{href:S,rel:"noreferrer"},b):t("span",{},b)});return t("p",{class:"facts"},l.tier&&t("span",{},`Tier: ${l.tier}`),...p,l.tags&&t("span",{},`Tags: ${l.tags.join(", ")}`),t("a",{href:`#${new URLSearchParams({case:l.id})}`},"Link to this case"))};return{row:l=>t("tr",{class:"case"},t("th",{scope:"row"},t("button",{type:"button","aria-expanded":"false"},a(l.id)),t("small",{},l.description??l.requirements?.join(", "))),...r(l).map(p=>p?t("td",{},s(p)):t("td",{class:"absent"},"not in this run"))),details:l=>{const p=[l.description&&t("p",{},l.description),c(l),...r(l).map(o)],v=t("td",{colspan:String(e.runs.length+1)},t("div",{},...p));return t("tr",{class:"details"},v)}}}function tt(e,t,...n){const r=document.createElement(e);for(const[s,a]of Object.entries(t))r.setAttribute(s,a);for(const s of n)s&&r.append(s);return r}function nt(e){const t=new Map,n=r=>{const s=r.outcomes.flatMap(i=>typeof i=="number"?[]:[i?.reason,...(i?.lines??[]).map(({text:o})=>o)]),a=[r.id,r.description,r.tags,r.requirements,s].flat().join(`
`).toLowerCase();return t.set(r,a),a};return r=>{const{text:s="",status:a,run:i,tier:o,requirement:c,disagree:l}=Object.fromEntries(r),p=s.toLowerCase().split(" ").filter(Boolean),v=(b,S)=>b!==null&&(!i||Number(i)===S)&&(!a||(typeof b=="number"?e.statuses[b]:b)?.status===a);return e.cases.filter(b=>(!l||b.disagree)&&(!o||b.tier===o)&&(!c||b.requirements?.includes(c))&&b.outcomes.some(v)&&p.every(S=>(t.get(b)??n(b)).includes(S)))}}const $e=`(${_e})(${nt}, ${et}, ${tt});`,ve=`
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
`;function rt(e){const{tiers:t,requirements:n,scores:r,uncovered:s,columns:a}=e;return[t.length>0&&{id:"tiers",title:"Tiers",content:Ge(e)},r.length>0&&{id:"scores",title:"Precision and recall",lead:"Precision is how many findings were right, and recall how many violations were found.",content:Ve(e)},n.length>0&&{id:"requirements",title:"Requirements",content:Be(e)},s.length>0&&{id:"uncovered",title:"Not covered",lead:"No case tests these requirements, so this page says nothing about them.",content:He(e)},{id:"cases",title:"Cases",content:Ke(e)},{id:"runs",title:"Runs",content:a.map(De)}].filter(i=>i!==!1)}function st({columns:e,cases:t}){const n=t.filter(R).length,r=e.map(({manifest:a})=>a.ran_at.slice(0,10)).sort().at(-1),s=n>0&&u` · <a href="${ne({disagree:"on"})}">they disagree on ${n}</a>`;return u`${(0,x.LS)(e.length,"run")} · ${(0,x.LS)(t.length,"case")}${s}${r&&` \xB7 ${r}`}`}function at(e){const t=rt(e),n=({id:r,title:s,lead:a,content:i})=>u`<section id="${r}"><h2>${s}</h2>${a&&u`<p class="lead">${a}</p>`}${i}</section>\n`;return u`<header>
    <p class="kicker">Conformance report</p>
    <h1>${e.title}</h1>
    <p class="lead">${st(e)}</p>
    <nav aria-label="Sections">${t.map(({id:r,title:s})=>u`<a href="#${r}">${s}</a>`)}</nav>
  </header>
  <main>
    ${e.caution&&u`<p class="caution" role="note">${e.caution} Each run is marked with its own.</p>`}
    ${Fe(e.columns)}
    ${t.map(n)}
  </main>
  <footer>A pass rate counts every case: one that is skipped or known to fail has not passed. Made by conform.</footer>`}function*ot(e){const t=r=>`'sha256-${(0,Ne.hash)("sha256",r,"base64")}'`,n=`default-src 'none'; script-src ${t($e)}; style-src ${t(ve)}; img-src data:; base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'`;yield u`<!doctype html>
    <html lang="en">
    <head>
    <meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="${n}">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>${e.title}: conformance report</title>
    <link rel="icon" href="data:,">
    <style>${{markup:ve}}</style>
    </head>
    <body>
    ${at(e)}
    <script type="application/json" id="data">`.markup,yield*Ze(e),yield`<\/script>
<script>${$e}<\/script>
</body>
</html>
`}async function it(e,t){const n=Re(e.map(({implementation:r})=>r));for(const[r,s]of e.entries()){const a=Ae(s);(0,U.f)((0,P.join)(t,"badges",`${n[r]}.svg`),Le(a)),(0,U.f)((0,P.join)(t,"badges",`${n[r]}.json`),`${JSON.stringify(a,null,2)}
`)}(0,U.f)((0,P.join)(t,"report.md"),ie(e)),(0,U.f)((0,P.join)(t,"index.html"),ot(B(e)))}var W=f(26955),lt=f(55884),ct=f(75623),dt=f(22566);const we={labels:({implementation:e})=>e,suites:({suite:e})=>[e.digest,e.version],selections:({selection:e})=>e,"numbers of shards":({shard:e})=>e?.count??1},pt={"values of --fail-on":({fail_on:e})=>e??"failure","uses of --baseline":({changes:e})=>e?"with":"without"};function H({shard:e}){return e?.index??1}function ut(e){const t=e[0],n=o=>{throw new Y.w3(`cannot merge the shards of ${(0,x.TL)(t.implementation)}: ${o}`)};for(const[o,c]of Object.entries({...we,...pt})){const l=new Set(e.map(p=>JSON.stringify(c(p))));l.size>1&&n(`they have different ${o} (${[...l].slice(0,2).join(" and ")}); merge the shards of one run only`)}const r=t.shard?.count??1,s=(0,W.$)(e,H);for(const[o,c]of s)c.length>1&&n(t.shard?`shard ${o}/${r} is doubled; give each once, or tell two runs apart with --name`:'these are whole runs; compare them with "conform report"'),c[0]?.complete||n(`shard ${o}/${r} is incomplete; run it again`);if(s.size<r){const o=Array.from({length:Math.min(r,s.size+10)},(c,l)=>l+1).filter(c=>!s.has(c));n(`shard ${o.map(c=>`${c}/${r}`).join(", ")} is missing, or is from another suite, selection or label`)}const a=e.flatMap(({results:o})=>o.map(({id:c})=>c)),i=t.selection?.cases??a.length;(a.length!==i||new Set(a).size!==i)&&n(`they do not hold each of the ${i} selected cases once; run them again`)}function K(e){return[...new Map(e.map(t=>[JSON.stringify(t),t])).values()]}function ft(e){const t=n=>K(e.flatMap(({changes:r})=>r?.[n]??[])).sort(j.q);return{regressed:t("regressed"),fixed:t("fixed"),added:t("added"),removed:t("removed")}}function mt(e){const t=e.toSorted((h,L)=>H(h)-H(L));ut(t);const{format:n,tiers:r,ok:s,complete:a,summary:i,digest:o,results:c,...l}=t[0],p=t.flatMap(h=>h.results).sort(j.$),v=K(t.flatMap(h=>h.warnings??[]));if(p.every(h=>(0,d.sG)(h)==="skipped"))throw(0,dt.NH)(l.suite.name,p.map(({note:h})=>h),v);const b=t.flatMap(h=>h.known_failures??[]),S={...l,shard:null,ran_at:t.map(h=>h.ran_at).sort()[0],duration_ms:t.reduce((h,L)=>h+(L.duration_ms??0),0),warnings:v,known_failures:b.length?{files:K(b.flatMap(({files:h})=>h)),wildcards:K(b.flatMap(({wildcards:h})=>h))}:void 0,scores:l.scores&&(0,ct.T)(t.flatMap(h=>h.scores??[])),changes:l.changes&&ft(t)};return(0,lt.f)(S,p)}function ht(e){const t=n=>n.shard?JSON.stringify(Object.values(we).map(r=>r(n))):Symbol();return[...(0,W.$)(e,t).values()].flatMap(n=>n[0]?.shard?((0,W.$)(n,H).size<n.length?[...(0,W.$)(n,({platform:s})=>s).values()]:[n]).map(mt):n)}var gt=f(25131),ae=f(2909),ye=f(44544),oe=f(31884),D=f(21410),xe=f(60619);function q(e,t){return[...(0,W.$)(e,n=>JSON.stringify(t(n))).values()]}function bt(e){const n=[...new Set(e.flatMap(({leg:a})=>Object.keys(a.matrix)))].map(a=>i=>i.matrix[a]),r=[a=>a.job,...n,a=>a.step,a=>a.os],s=[];for(const a of r)q(e,({leg:o,manifest:c})=>[c.shard,s.map(l=>l(o))]).some(o=>q(o,({leg:c})=>a(c)).length>1)&&s.push(a);return s}function $t(e){const n=q(e,({manifest:s})=>[s.implementation,s.suite.name,s.selection]).flatMap(s=>{const a=bt(s),i=s.map(({leg:o,manifest:c})=>{const l=a.flatMap(p=>p(o)??[]).join(", ");return l?{...c,implementation:`${c.implementation} (${l})`}:c});return q(i,({implementation:o})=>o)}),r=([s])=>`${s?.implementation} ${s?.suite.name}`;return n.sort((s,a)=>(0,j.q)(r(s),r(a)))}var vt=f(64766);function wt(e){return[...e].filter(([,t])=>t!=="success").map(([t,n])=>({message:`the job ${(0,x.TL)(t)} did not succeed: its result is ${(0,x.TL)(n)}`}))}function yt(e,t){const n=new Set(e.map(({leg:s})=>s.job).filter(s=>!t.has(s))),r="unless it belongs to a reusable workflow that is listed, add it, or the report may not wait for it";return[...n].map(s=>({message:`the job ${(0,x.TL)(s)} has results but is not in "needs"; ${r}`}))}function Se(e){const t=e.changes?`; since the baseline, ${(0,y.Tb)(e.changes)}`:"";return`${(0,y.kh)(e)}: ${(0,y.Vj)(e).grounds}${t}`}function xt(e){const t=[],n=e.filter(({leg:s})=>s.label===null).map(({leg:s})=>({message:`${(0,xe.CW)(s)} failed before it had results; see its log`}));e.length===0&&n.push({message:"there are no results: no step of this workflow run has uploaded any with mode: run"});const r=e.filter(({leg:s})=>s.label!==null).map(({leg:s,folder:a})=>({leg:s,manifest:(0,gt.readManifest)((0,P.join)(a,"manifest.json"))}));for(const s of $t(r))try{const a=ht(s);t.push(...a),n.push(...a.filter(i=>!(0,d.WE)(i)).map(i=>({message:Se(i)})))}catch(a){if(!(a instanceof Y.w3))throw a;n.push(...a.faults)}return{runs:t,faults:n}}async function St(){(0,oe.px)("report");const e=(0,oe.Mu)(),t=(0,oe.KB)(),n=(0,xe.qW)(await(0,Q.Os)("download",ye.X)),{runs:r,faults:s}=xt(n),a=[...s,...wt(e)],i=a.length===0;for(const c of r)(0,ae.Rm)(Se(c));(0,ae.i)("warning",yt(n,e)),(0,ae.i)("error",a);const o=i?`## \u2705 The conformance check passed
`:(0,D.zv)("The conformance check failed",a);if(await(0,D.Sy)(r.length>0?`${o}
${ie(r)}`:o),(0,D.n0)({ok:i&&r.every(c=>c.ok),...(0,D.wo)(r.map(c=>c.summary))}),r.length>0){const c=(0,vt.$)();await it(r,c),(0,D.n0)({"report-dir":c}),await(0,ye.y)(c,["report"],t)}return i}}),25131:(function(Me,G,f){f.d(G,{readManifest:()=>N});var P=f(45145),Q=f(32100),Y=f(1561),x=f(5650),d=f(31164),j=f(22869);const y=["passed","failed","skipped","known-failure","unexpected-pass","not-run"],X=["suite-error","not-runnable","timeout","output-limit","crash","exit-code","bad-output","schema","verdict","mismatch","skipped"],$=d.aig().int().nonnegative(),m=d.YOg(d.YjP()),z=d.Ikc({file:d.YjP().describe("Relative to the folder that conform ran in, or absolute if it lies outside."),line:$.optional()}),I=d.Ikc({id:d.YjP(),tier:d.YjP().nullable(),ok:d.zMY().describe("False for failed, unexpected-pass and not-run."),status:d.k5n(y),reason:d.k5n(X).optional().describe("Why a failed or known-failing case failed."),note:d.YjP().optional().describe("Why the case was skipped, or the note on its known-failures entry."),problems:m.optional().describe("What was wrong, a line each."),diff:d.YjP().optional().describe('Lines start with "- " (expected), "+ " (actual), "  " (both) or "@" (heading).'),location:z.optional().describe("Where the expectation lives; for an unexpected pass, the entry to delete."),exit_code:d.aig().int().optional().describe("Of a case that did not pass."),stderr:d.YjP().optional().describe("An excerpt, for a case that did not pass."),reproduce:d.YjP().optional().describe("A shell line that runs the implementation on a case that did not pass."),flaky:d.zMY().optional().describe("The case passed, and is listed as flaky."),description:d.YjP().optional(),tags:m.optional(),requirements:m.optional(),verdict:d.YjP().optional().describe("The evaluators' verdict."),metrics:d.L5J().optional().describe("The evaluators' metrics."),unmapped:m.optional().describe("A validator's messages that no rule maps, each once."),duration_ms:d.aig()}),R=d.Ikc({rule:d.YjP(),variant:d.YjP(),tp:$,fp:$,fn:$,tn:$}),Z=d.Ikc({id:d.YjP(),title:d.YjP().optional(),url:d.YjP().optional(),cases:$.describe('How many cases of the whole suite cover it, not counting those with "skip".')}),_=d.Ikc({pattern:d.YjP(),location:z,matches:$.describe("How many cases of the whole suite it matches.")}),B=d.Ikc({format:d.euz(j.S),implementation:d.YjP().describe("The label that reports show."),manifest:d.g1P(d.YjP(),d.L5J()).nullable().describe('The answer to the "manifest" subcommand.'),command:d.YjP().optional().describe("The implementation's command, as typed."),suite:d.Ikc({name:d.YjP(),version:d.YjP().nullable(),digest:d.YjP().describe("Covers every case, the bytes that they read, and the settings that judge them."),cases:$.optional().describe("How many cases the whole suite has.")}),ran_at:d.YjP(),duration_ms:d.aig().optional(),platform:d.YjP().optional().describe("Such as linux-x64."),selection:d.Ikc({patterns:m,exclude:m,tiers:m,tags:m,cases:$}).optional().describe("What was asked for, and how many cases that is in all shards together."),tiers:m.describe("The tiers of the results."),shard:d.Ikc({index:$.min(1),count:$.min(1)}).nullable(),fail_on:d.k5n(j.d).optional(),ok:d.zMY().describe("Complete, with no failed case and no unexpected pass, whatever fail_on says."),complete:d.zMY(),summary:d.Ikc({total:$,passed:$,failed:$,skipped:$,known_failures:$,unexpected_passes:$,not_run:$}),digest:d.YjP().describe("Covers the suite's digest and each case's outcome."),warnings:m.optional(),requirements:d.YOg(Z).optional(),known_failures:d.Ikc({files:m,wildcards:d.YOg(_)}).optional().describe('The lists in use. Only a whole run can tell that a wildcard is stale, so "merge" needs them.'),scores:d.YOg(R).optional().describe('The confusion matrix of "findings" cases, per rule and variant.'),changes:d.Ikc({regressed:m,fixed:m,added:m,removed:m}).optional().describe("Ids, against the baseline."),results:d.YOg(I).describe("Ordered by id.")}).describe("The results of one run of conform.");function N(M){const k=C=>{throw new P.w3((0,x.RK)((0,x.$Q)(C,400)),{file:(0,Q.pS)(M)})},F=(0,Y.yR)(M);let T;try{T=JSON.parse(F)}catch(C){return k(`is cut short or is not a manifest (${(0,P.rl)(C)}); use the manifest.json of a run`)}typeof T?.format=="number"&&T.format>j.S&&k(`has format ${T.format}, and this conform reads up to ${j.S}; upgrade conform`);const{data:O,error:A}=B.safeParse(T);return O?(O.results.length!==O.summary.total&&k(`has ${O.results.length} results, but its summary counts ${O.summary.total}; use it as conform wrote it`),O):k(`is not a manifest (at /${A.issues[0]?.path.join("/")}: ${A.issues[0]?.message}); use the manifest.json of a run`)}})};
