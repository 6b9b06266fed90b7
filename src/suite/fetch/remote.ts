import { SetupError } from '../../base/errors.ts';
import { quoted } from '../../base/text/visible.ts';
import { COMMIT, withoutCredentials } from './address.ts';
import { type Git, GitFailure } from './git.ts';

export interface Revision {
  commit: string;
  /** What the server is asked for: the commit, or the annotated tag that it offers in its place. */
  object: string;
}

const CHECK_ACCESS = 'check the URL, the network and the credentials that git has';

/** Says what to do about a failure of git. Any other error is left as it is. */
export function fetchError(error: unknown, url: string, ref: string): unknown {
  if (!(error instanceof GitFailure)) return error;
  const step = /not our ref|unadvertised object|couldn't find remote ref|dereferences to/.test(error.message)
    ? 'it has no such commit; check the commit, and that it was pushed'
    : `${CHECK_ACCESS}, or ${COMMIT.test(ref) ? 'name a checkout with --suite' : 'name a commit, which needs no network once it is cached'}`;
  const said = error.message.trim().replace(/^/gm, '  ');
  return new SetupError(`cannot fetch ${ref} from ${withoutCredentials(url)}: ${step}\n${said}`);
}

/** Asks the repository what a tag or a branch is now. As in git, a tag wins over a branch of the same name. */
export async function resolveRef(git: Git, url: string, ref: string): Promise<Revision> {
  const names = [ref, `refs/tags/${ref}`, `refs/heads/${ref}`];
  const listed = await git({ args: ['ls-remote', '--', url, ref, `${ref}^{}`] });
  const objects = new Map([...listed.matchAll(/^([\da-f]+)\t(.*)$/gm)].map(([, object, name]) => [name, object]));
  for (const name of names) {
    const object = objects.get(name);
    if (object) return { object, commit: objects.get(`${name}^{}`) ?? object };
  }
  const step = /^[\da-f]{4,}$/i.test(ref) ? 'if it is a commit, give all its digits' : 'check its spelling';
  throw new SetupError(`${withoutCredentials(url)} has no tag or branch ${quoted(ref)}; ${step}`);
}
