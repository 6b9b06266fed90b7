/**
 * Keeps the tables' headings in sight. A heading sticks to the window if its table fits the width, which a style sheet
 * cannot tell. Otherwise it sticks to the table's own scrolling box, below the part of the box that is above the window.
 */
export function placeHeadings(): void {
  for (const matrix of document.querySelectorAll<HTMLElement>('.matrix')) {
    const table = matrix.querySelector('table') as HTMLTableElement;
    const heading = table.tHead as HTMLElement;
    const fits = matrix.classList.toggle('fits', table.offsetWidth <= matrix.offsetWidth);
    heading.style.top = `${fits ? 0 : Math.max(-matrix.getBoundingClientRect().top, 0)}px`;
    matrix.style.setProperty('--heading', `${heading.offsetHeight}px`);
  }
}
