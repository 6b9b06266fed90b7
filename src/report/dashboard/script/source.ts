import { browse } from './browse.ts';
import { caseViews } from './case-views.ts';
import { element } from './element.ts';
import { caseFilter } from './filter.ts';

// These functions run in the browser, from their own text. So each may use only its parameters and the browser's
// globals: any other name would be missing there, or renamed by the bundler.

export const SCRIPT: string = `(${browse})(${caseFilter}, ${caseViews}, ${element});`;
