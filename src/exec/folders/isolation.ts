import { canonicalName, type Environment } from '../environment.ts';
import type { WorkFolder } from './work-folders.ts';

// Each line is a regular expression for whole names. What finds programs and libraries is in neither list.

/** These tell a tool where the caller's own settings, caches or repository are. */
const OWN_PLACES = [
  'XDG_.*_(HOME|DIR)|XDG_CONFIG_DIRS',
  '(?!PKG_CONFIG_).*_(CONFIG|CACHE)_(HOME|DIR|FILE|PATH)',
  'GIT_(DIR|COMMON_DIR|WORK_TREE|INDEX_FILE|OBJECT_DIRECTORY|ALTERNATE_OBJECT_DIRECTORIES|QUARANTINE_PATH)',
  'GIT_(CONFIG.*|NAMESPACE|PREFIX|CEILING_DIRECTORIES|TEMPLATE_DIR|GRAFT_FILE|SHALLOW_FILE)|HGRCPATH',
  'TEMP|TMP|TEMPDIR|USERPROFILE|APPDATA|LOCALAPPDATA|OLDPWD|INIT_CWD',
  'ZDOTDIR|BASH_ENV|HISTFILE|INPUTRC|NETRC|WGETRC|CURL_HOME|GNUPGHOME|PYTHONSTARTUP',
  'KUBECONFIG|DOCKER_CONFIG|CLOUDSDK_CONFIG|AWS_SHARED_CREDENTIALS_FILE|GOENV|GOCACHE|S?CCACHE_DIR',
  'NPM_CONFIG_(USERCONFIG|GLOBALCONFIG|CACHE|LOCAL_PREFIX)|npm_config_(userconfig|globalconfig|cache|local_prefix)',
];

const TERMINAL_AND_LANGUAGE = [
  'TERM|TERM_.*|TERMCAP|COLORTERM|COLORFGBG|COLUMNS|LINES|TMUX|TMUX_PANE|STY|WT_SESSION|VTE_VERSION|SSH_TTY|GPG_TTY',
  '.*_COLORS?|CLICOLOR|CLICOLOR_FORCE|LSCOLORS|FORCE_HYPERLINK',
  'LANG|LANGUAGE|LC_.*',
];

function anyName(patterns: string[]): RegExp {
  return new RegExp(`^(${patterns.join('|')})$`, 's');
}

const WITHHELD = anyName([...OWN_PLACES, ...TERMINAL_AND_LANGUAGE]);
const WITHHELD_FROM_LEGACY = anyName(OWN_PLACES);

/** Whether a case in this folder goes without the caller's variable. */
export function isWithheld(name: string, { legacy }: WorkFolder): boolean {
  return (legacy ? WITHHELD_FROM_LEGACY : WITHHELD).test(canonicalName(name));
}

/** The variables that isolation sets. */
export function isolationEnvironment({ cwd, home, tmp }: WorkFolder): Environment {
  const everywhere = { LC_ALL: 'C', TZ: 'UTC', HOME: home, TMPDIR: tmp, PWD: cwd };
  if (process.platform !== 'win32') return everywhere;
  // Node gives a child the caller's HOMEDRIVE and HOMEPATH unless they are set.
  const profile = { USERPROFILE: home, HOMEDRIVE: home.slice(0, 2), HOMEPATH: home.slice(2) };
  return { ...everywhere, ...profile, APPDATA: home, LOCALAPPDATA: home, TEMP: tmp, TMP: tmp };
}

export function isolated(inherited: Environment, folder: WorkFolder): Environment {
  return Object.fromEntries(Object.entries(inherited).filter(([name]) => !isWithheld(name, folder)));
}
