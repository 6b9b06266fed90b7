import { join } from 'node:path';
import { canonicalName, type Environment } from '../environment.ts';
import type { WorkFolder } from './work-folders.ts';

// Each line is a regular expression for whole names.

/** These tell a tool where the caller's own settings, caches or repository are. */
const OWN_PLACES = [
  'XDG_.*_(HOME|DIR)',
  '.*(CONFIG|_CONF|CACHE|HISTORY)(_?(HOME|DIRS?|DIRECTORY|FOLDER|FILE|PATH|PREFIX|ROOT))?',
  '.*_(USER|CLI|DATA|STATE)_HOME|.*_(STATE|RUNTIME)_DIR|.*(HIST|PASS|_CREDENTIALS_)FILE|.+RC(_?(FILE|PATH))?',
  'GIT_(DIR|COMMON_DIR|WORK_TREE|INDEX_FILE|OBJECT_DIRECTORY|ALTERNATE_OBJECT_DIRECTORIES|QUARANTINE_PATH)',
  'GIT_(CONFIG.*|NAMESPACE|PREFIX|CEILING_DIRECTORIES|TEMPLATE_DIR|GRAFT_FILE|SHALLOW_FILE)',
  'TEMP|TMP|TEMPDIR|USERPROFILE|APPDATA|LOCALAPPDATA|OLDPWD|INIT_CWD',
  'ZDOTDIR|BASH_ENV|CURL_HOME|GNUPGHOME|PYTHONSTARTUP|IPYTHONDIR|JUPYTER_DATA_DIR|R_(PROFILE|ENVIRON)_USER',
  'GOENV|DENO_DIR|HF_HOME|MYSQL_HOME|PGSERVICEFILE|GOOGLE_APPLICATION_CREDENTIALS',
  'NPM_CONFIG_LOCAL_PREFIX|npm_config_(userconfig|globalconfig|cache|local_prefix)',
];

/** These have the shape of a name above, but find programs, libraries or sources, or are switches. */
const LOOKALIKES = [
  '(.*_)?PKG_CONFIG.*|(LLVM|PG|MYSQL|MARIADB|CURL|GDAL|GEOS|XML2|XSLT|SDL2?|PYTHON)_CONFIG|LLVM_CONFIG_PATH',
  'RUNNER_TOOL_CACHE|.*SRC(_?(FILE|PATH))?|(.*_)?[AC]?RC',
  '(.*_)?(NO|USE|ENABLE|DISABLE|SKIP)_?(CONFIG|CACHE|HISTORY)',
];

const TERMINAL_AND_LANGUAGE = [
  'TERM|TERM_.*|TERMCAP|COLORTERM|COLORFGBG|COLUMNS|LINES|TMUX|TMUX_PANE|STY|WT_SESSION|VTE_VERSION|SSH_TTY|GPG_TTY',
  '.*_COLORS?|CLICOLOR|CLICOLOR_FORCE|LSCOLORS|FORCE_HYPERLINK',
  'LANG|LANGUAGE|LC_.*',
];

function withheld(patterns: string[]): RegExp {
  return new RegExp(`^(?!(${LOOKALIKES.join('|')})$)(${patterns.join('|')})$`, 's');
}

const WITHHELD = withheld([...OWN_PLACES, ...TERMINAL_AND_LANGUAGE]);
const WITHHELD_FROM_LEGACY = withheld(OWN_PLACES);

/** Whether a case in this folder goes without the caller's variable. */
export function isWithheld(name: string, { legacy }: WorkFolder): boolean {
  return (legacy ? WITHHELD_FROM_LEGACY : WITHHELD).test(canonicalName(name));
}

/** The variables that isolation sets. `ownHome` is the case's key `home`. */
export function isolationEnvironment(folder: WorkFolder, ownHome?: string): Environment {
  const { cwd, tmp } = folder;
  const home = ownHome === undefined ? folder.home : join(cwd, ownHome);
  const everywhere = { LC_ALL: 'C', TZ: 'UTC', HOME: home, TMPDIR: tmp, PWD: cwd };
  if (process.platform !== 'win32') return everywhere;
  // Node gives a child the caller's HOMEDRIVE and HOMEPATH unless they are set.
  const profile = { USERPROFILE: home, HOMEDRIVE: home.slice(0, 2), HOMEPATH: home.slice(2) };
  return { ...everywhere, ...profile, APPDATA: home, LOCALAPPDATA: home, TEMP: tmp, TMP: tmp };
}

export function isolated(inherited: Environment, folder: WorkFolder): Environment {
  return Object.fromEntries(Object.entries(inherited).filter(([name]) => !isWithheld(name, folder)));
}
