export const id=68,ids=[68],modules={27068:((Z,y,a)=>{a.r(y),a.d(y,{directSpawner:()=>b,killTree:()=>M});var L=a(31421),I=a(78474),E=a(73024),v=a(77030),K=a(75919),W=a(80546),A=a(9892),D=a(60377),h=a(69997),T=a(11449),C=a(22432);const R=`exec 5<&0; : | { exec 3<&0; : | { exec 4<&0; : | /bin/sh -c 'exec 6<&0 <&5; echo $$; read leader && { read _ || { kill -9 -$leader; for file in /proc/[0-9]*/stat; do
  read -r stat < $file && set -- \${stat##*) } && [ "$4" = $leader ] && kill -9 -$3
done; }; }'; }; }`;async function B(){if(process.platform!=="linux")return;const e=(0,L.spawn)("/bin/sh",["-c",R],{env:{},detached:!0,stdio:["pipe","pipe","ignore"]});e.stdin?.on("error",()=>{});const n=await new Promise(t=>{e.on("error",()=>t(0)).on("close",()=>t(0)),e.stdout?.on("data",d=>t(Number(String(d))))}),o=[],r=(t,d)=>(o.push((0,E.openSync)(`/proc/${n}/fd/${t}`,d)),o.at(-1));try{const{O_RDONLY:t,O_WRONLY:d}=E.constants,i=[r(6,t),r(3,d),r(4,d)],[c,l,p]=[r(6,d),r(3,t),r(4,t)],f=u=>new v.Socket({fd:u,writable:!1});return{theirs:i,ours:[new v.Socket({fd:c,readable:!1}),f(l),f(p)],handedTo(u){for(const _ of i)(0,E.closeSync)(_);u?e.stdin.write(`${u}
`):e.stdin.end()},release:()=>{e.stdin.end(`
`)}}}catch{for(const t of o)(0,E.closeSync)(t);e.stdin?.end();return}}const $=`
const { parentPort } = require('node:worker_threads');
const { signals } = require('node:os').constants;
const sleeper = new Int32Array(new SharedArrayBuffer(4));
function statusOnceDead(pid) {
  for (let ms = 0.5; ; ms = Math.min(ms * 1.1, 20)) {
    const fields = require('node:fs').readFileSync('/proc/' + pid + '/stat', 'utf8').split(') ').pop().split(' ');
    if (fields[0] === 'Z') return Number(fields[49]);
    Atomics.wait(sleeper, 0, 0, ms);
  }
}
parentPort.on('message', (call) => {
  const child = require('node:child_process').spawn(...call);
  if (!child.pid) return;
  parentPort.postMessage(child.pid);
  let status;
  // Linux may hide a process that has become another user's, and then Node's word must do.
  try { status = statusOnceDead(child.pid); } catch {}
  child.on('exit', (code, signal) => parentPort.postMessage(signals[signal] || code << 8 || status & 0x7f));
});`,P=[];async function U(...e){const n=P.pop()??new K.Worker($,{eval:!0,execArgv:[],env:{}}),o=(0,I.on)(n,"message");n.ref(),n.postMessage(e);const[r]=(await o.next()).value,t=o.next().then(({value:[i]})=>(0,h.LL)(i));return{pid:r,ending:t,unref:()=>{n.unref();const i=()=>{o.return?.(),P.push(n)};t.then(i,()=>{})}}}const N=100,j=1e3,H=5e3,S=process.platform==="win32";function w(e){const n=(0,I.once)(e,"exit").then(([o,r])=>r?{type:"signal",signal:r}:{type:"exit",code:o});return Object.assign(e,{ending:n})}async function k({argv:e,cwd:n,env:o,stdoutFull:r},t){const[d="",...i]=e,c=t?[...t.theirs]:["pipe","pipe","pipe"],l=r?(0,E.openSync)("/dev/full","w"):void 0;l!==void 0&&(c[1]=l);try{if(S)return w(W(d,i,{cwd:n,env:o,stdio:c,windowsHide:!0}));const p=d.includes("/")?d:(0,h.S$)(d,n,o.PATH).find(h.xP),f={argv0:d,cwd:n,env:o,stdio:c,detached:!0};return t?await U(p??d,i,f):w((0,L.spawn)(p??d,i,f))}finally{l!==void 0&&(0,E.closeSync)(l)}}function M({pid:e,exitCode:n}){e!==void 0&&(S?n===null&&((0,L.spawnSync)("taskkill",["/pid",String(e),"/t","/f"],{stdio:"ignore",timeout:H}),(0,T.i)(e)):(0,T.B)(e))}function Y(e,n){const o=(0,A.CA)(n);return o||!e.argv.some(r=>/[\r\n]/.test(r))?(0,h.DY)(e,o):{type:"not-started",problem:"cmd.exe cannot pass on an argument with a line break; name an .exe, or pass such input on stdin",ofThisCase:!0}}async function G(e,n,o){n.started?.();const r=await B();let t,d;try{t=await k(e,r)}catch(s){d=s}r?.handedTo(t?.pid);const[i,c,l]=r?.ours??[t?.stdin,t?.stdout,t?.stderr];let[p,f]=[],u,_=!1;const O=s=>{if(!_){_=!0,u?.(),t&&M(t),t?.unref();for(const m of[i,c,l])m?.destroy();r?.release(),n.ended(s)}},g=()=>{p&&[c,l].every(s=>!s||s.readableEnded)&&O(p)},x=s=>{_||f||!t||(f=s,M(t),!p&&(u?.(),u=(0,D.L)(j,()=>O(s))))};for(const s of[i,c,l])s?.on("error",()=>{});if(!t)return void O(Y(e,d));c?.on("data",s=>_||n.output("stdout",s)),c?.on("end",()=>_||n.stdoutEnded?.()).on("end",g),l?.on("data",s=>_||n.output("stderr",s)).on("end",g);const F=s=>{const m=f&&(S||s.type==="signal"&&s.signal==="SIGKILL")?f:s;p=m,u?.(),u=(0,D.L)(N,()=>setImmediate(O,m)),g()};return t.ending.then(F,s=>O((0,h.DY)(e,(0,A.CA)(s)))),o&&(i?.end(o),u=(0,D.L)(e.timeoutMs,()=>x({type:"timeout"}))),{write:s=>{i?.write(s)},closeStdin:()=>{i?.end()},kill:()=>x({type:"signal",signal:"SIGKILL"})}}const b={start:(e,n,o)=>(0,C.E)(G(e,n,o)),async close(){await Promise.all(P.splice(0).map(e=>e.terminate()))}}})};
