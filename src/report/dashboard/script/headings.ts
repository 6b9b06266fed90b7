/**
 * Tells the style sheet what it cannot find out: which tables fit the window's width, since only their headings can
 * stick to the window, and how much of what is scrolled to a heading would cover.
 */
export function measureTables(): void {
  for (const matrix of document.querySelectorAll<HTMLElement>('.matrix')) {
    const table = matrix.querySelector('table') as HTMLTableElement;
    matrix.classList.toggle('fits', table.offsetWidth <= matrix.offsetWidth);
    matrix.style.setProperty('--heading', `${table.tHead?.offsetHeight}px`);
  }
}
