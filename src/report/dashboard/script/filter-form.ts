import { addressOf, entriesOf, FILTER_NOUNS, type FilterName, type View } from './address.ts';
import { element } from './element.ts';

const ERROR_NAMES = new Map([
  ['fp', 'false positive'],
  ['fn', 'false negative'],
]);

export function valueOfField(field: HTMLInputElement): string {
  return field.type === 'checkbox' && !field.checked ? '' : field.value;
}

/** Makes the form show the view's filters. Gives a link that removes it for each filter that no field can show. */
export function fillForm(form: HTMLFormElement, view: View): HTMLElement[] {
  const shown = new Set<string>();
  for (const field of form.querySelectorAll<HTMLInputElement>('[name]')) {
    const value = view.filters[field.name as FilterName] ?? '';
    if (field.type === 'checkbox') field.checked = value !== '';
    else field.value = value;
    if (valueOfField(field)) shown.add(field.name);
    else if (field.type !== 'checkbox') field.value = '';
  }
  return entriesOf(view.filters)
    .filter(([name]) => !shown.has(name))
    .map(([name, value]) => {
      const href = addressOf({
        ...view,
        filters: { ...view.filters, [name]: '' },
        page: 1,
        open: [],
        section: 'cases',
      });
      const text = (name === 'error' && ERROR_NAMES.get(value)) || value;
      return element('a', { href, title: 'Remove this filter' }, element('small', {}, `${FILTER_NOUNS[name]} `), text);
    });
}
