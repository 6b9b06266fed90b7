const MOST_PROBLEMS = 10;

/** As many problems as a reader can use, and a count of the rest. */
export function firstProblems(problems: string[], total: number = problems.length): string[] {
  return total > MOST_PROBLEMS ? [...problems.slice(0, MOST_PROBLEMS), `and ${total - MOST_PROBLEMS} more`] : problems;
}
