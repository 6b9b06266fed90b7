export const STYLE = `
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
#chips a::after { content: "×"; margin-left: .6rem; color: var(--link); }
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
`;
