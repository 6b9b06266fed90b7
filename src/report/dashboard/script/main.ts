import type { CaseData, PageData } from '../data.ts';
import { caseViews } from './case-views.ts';
import { caseFilter } from './filter.ts';

// The page's script, which runs the list of cases in the browser. The filters and the open case are kept in the
// address, so that any view can be linked to.

const CASES_PER_PAGE = 25;
const byId = (id: string): HTMLElement => document.getElementById(id) as HTMLElement;
const data: PageData = JSON.parse(byId('data').textContent ?? '');
const form = byId('filters') as HTMLFormElement;
const matching = caseFilter(data);
const views = caseViews(data);
let found = data.cases;
let first = 0;

const filters = (): URLSearchParams =>
  new URLSearchParams([...new FormData(form)].flatMap(([name, value]) => (value ? [[name, String(value)]] : [])));

const remember = (open?: CaseData): void => {
  const address = filters();
  if (open) address.set('case', open.id);
  history.replaceState(null, '', `#${String(address) || 'cases'}`);
};

const rowFor = (item: CaseData): HTMLElement => {
  const row = views.row(item);
  row.addEventListener('click', () => {
    const button = row.querySelector('button') as HTMLElement;
    const opening = button.getAttribute('aria-expanded') === 'false';
    button.setAttribute('aria-expanded', String(opening));
    if (opening) row.after(views.details(item));
    else row.nextElementSibling?.remove();
    remember(opening ? item : undefined);
  });
  return row;
};

const showFrom = (index: number): void => {
  first = index - (index % CASES_PER_PAGE);
  const last = Math.min(first + CASES_PER_PAGE, found.length);
  byId('rows').replaceChildren(...found.slice(first, last).map(rowFor));
  byId('position').textContent = last ? `${first + 1}–${last} of ${found.length}` : 'No case matches.';
  // Not `disabled`, which would drop the keyboard's focus on the last page.
  byId('previous').setAttribute('aria-disabled', String(first === 0));
  byId('next').setAttribute('aria-disabled', String(last === found.length));
};

const applyFilters = (): void => {
  found = matching(filters());
  showFrom(0);
};

const fillForm = (address: URLSearchParams): void => {
  for (const field of form.querySelectorAll<HTMLInputElement>('[name]')) {
    if (field.type === 'checkbox') field.checked = address.has(field.name);
    else field.value = address.get(field.name) ?? '';
  }
  applyFilters();
};

const followAddress = (): void => {
  if (!location.hash.includes('=')) return;
  const address = new URLSearchParams(location.hash.slice(1));
  const id = address.get('case');
  fillForm(address);
  const index = found.findIndex((item) => item.id === id);
  showFrom(Math.max(index, 0));
  const button = byId('rows').children[index - first]?.querySelector('button');
  if (id !== null && !button) {
    byId('rows').replaceChildren();
    byId('position').textContent = `This report has no case "${id}".`;
  }
  button?.click();
  (button ?? byId('cases')).scrollIntoView();
  (button ?? byId('rows').closest<HTMLElement>('[tabindex]'))?.focus({ preventScroll: true });
};

form.addEventListener('input', () => {
  applyFilters();
  remember();
});
form.addEventListener('reset', () => {
  fillForm(new URLSearchParams());
  remember();
});
form.addEventListener('submit', (event) => event.preventDefault());
byId('previous').addEventListener('click', () => showFrom(Math.max(first - CASES_PER_PAGE, 0)));
byId('next').addEventListener('click', () =>
  showFrom(first + CASES_PER_PAGE < found.length ? first + CASES_PER_PAGE : first),
);
addEventListener('hashchange', followAddress);
applyFilters();
followAddress();
