/** A module and all it imports, as the text of one script for a browser. See scripts/browser-script.mjs. */
declare module '*?bundled' {
  const script: string;
  export default script;
}
