# The examples of the CommonMark specification, from spec.txt, or from the spec.json that its tools make of that.
#
# This preset and the specification's runner give the same verdicts for `cmark --unsafe` 0.30.2 (649 pass),
# commonmark.js 0.31.2 and markdown-it 15.0.3 (652 each). They can disagree where Python's parser departs from HTML:
# - The preset compares the text after an unclosed <style> (example 173) and the < of an unfinished tag, and does not
#   take "</ p>" for a tag or "-- >" for the end of a comment. Python 3.11.7 overlooks all four.
# - The preset reads a > inside an attribute value (example 616) and <!--> (example 626) as HTML does.
# The preset also keeps the Unicode spaces that the runner collapses, and accepts CRLF inside <pre>.
name: commonmark
about:
  title: "CommonMark 0.31.2: the specification's 652 examples (CC BY-SA 4.0, John MacFarlane)"
  protocol: A renderer gets Markdown and answers with HTML, letting raw HTML through.
  request: { text: "*hello*" }
  answer: { text: "<p><em>hello</em></p>" }
corpus:
  repository: https://github.com/commonmark/commonmark-spec
  commit: 9103e341a973013013bb1a80e13567007c5cef6f
  cases: 652
  holds: [[spec.json, spec.txt]]
  contains: { spec.json: ['"markdown"', '"html"', '"section"'], spec.txt: ["```` example"] }
manifest: false
filters:
  # Not used here, but the digests that users have stored cover it.
  spec-sections:
    jsonata: |
      $distinct(section){
        $: { "title": $, "url": "https://spec.commonmark.org/0.31.2/#" & $replace($lowercase($), " ", "-") }
      }
requirements: { title: "{{name}}", url: "https://spec.commonmark.org/0.31.2/#{{this.name | slug}}" }
generate:
  - each:
      - { files: spec.json, items: "/*" }
      - files: spec.txt
        match: '^`{32} example\n(?<markdown>[^]*?)^\.\n(?<html>[^]*?)^`{32}$'
        heading: '^#+ (?<section>.*\S)'
        replace: { "→": "\t" }
        prose: true
    case:
      id: "{{item.example ?? number}}"
      tags: ["{{item.section}}"]
      requirements: ["{{item.section}}"]
      stdin: "{{item.markdown}}"
      expect: { kind: text, value: "{{item.html}}", normalize: html }
