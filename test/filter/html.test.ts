import { expect, test } from 'vitest';
import { BUILT_IN_FILTERS } from '../../src/filter/create.ts';
import { FilterFailure } from '../../src/filter/filter.ts';

const normal = (html) => BUILT_IN_FILTERS.html.apply(html, 1000);

test.each([
  ['<p>a \t\nb</p>', '<p>a b</p>'],
  ['<ul>\n<li>\n a \n</li>\n</ul>\n', '<ul><li>a</li></ul>'],
  ['<p>a<br />\nb</p>', '<p>a<br>b</p>'],
  ['<hr/>\n', '<hr>'],
  [`<A TITLE='t' href=u>x</A >`, '<a href="u" title="t">x</a>'],
  [`<img alt='"a" &#38; &copy;'>`, '<img alt="&quot;a&quot; &amp; ©">'],
  ['&copy; &#35; &#x1F600; &#39;', "© # 😀 '"],
  ['&#60;&#x3e;&#38;&#34;', '&lt;&gt;&amp;&quot;'],
  ['<p>a\f\rb</p>', '<p>a b</p>'],
  ['<p>&nbsp;a&nbsp;</p>', '<p>\u00a0a\u00a0</p>'],
  ['<textarea>\n<B>&copy;</B></textarea>', '<textarea><b>©</b></textarea>'],
  ['<script>\na  <b\n</script>', '<script>a <b</script>'],
  ['<style>\na\n', '<style>a'],
  ['<div id="a"\nb\n', '<div id="a" b '],
])('%j equals %j', async (one, other) => {
  expect(await normal(one)).toBe(await normal(other));
});

test.each([
  ['<pre><code>a  b\n</code></pre>', '<pre><code>a b\n</code></pre>'],
  ['<pre><code>a\n</code></pre>', '<pre><code>a</code></pre>'],
  ['<pre>a\n</pre>', '<pre>a</pre>'],
  ['<em>a</em> b', '<em>a</em>b'],
  ['a<br>b', 'a b'],
  ['<p>a</p>', '<p>A</p>'],
  ['<p>a</p>', '<p>a'],
  ['<li><p>a</p></li>', '<li>a</li>'],
  ['&lt;b&gt;', '<b>'],
  ['&quot;', '"'],
  ['&amp;', '&'],
  ['&amp;copy;', '&copy;'],
  ['&Dcaron;', 'Ď'],
  ['&#X22;', '&quot;'],
  ['&#0;', '\ufffd'],
  ['<p>a&nbsp;b</p>', '<p>a b</p>'],
  ['<p>a&nbsp;</p>', '<p>a</p>'],
  ...[...'\u00a0\v\x1c\u0085\u2003\u2028\u3000'].flatMap((space) => [
    [`<p>a${space}b</p>`, '<p>a b</p>'],
    [`<p>${space}a${space}</p>`, '<p>a</p>'],
  ]),
  ['<a href="%20">', '<a href=" ">'],
  ['<a title="a  b">', '<a title="a b">'],
  ['<a href="">', '<a href>'],
  ['<a x="1" x="2">', '<a x="1">'],
  [`<a x='" y="'>`, '<a x="" y="">'],
  ['<!-- a  b -->', '<!-- a b -->'],
  ['<![CDATA[a  b]]>', '<![CDATA[a b]]>'],
  ['<?php a ?>', '<?php b ?>'],
  ['<!DOCTYPE a>', '<!DOCTYPE b>'],
  ['<script>&copy;<B></script>', '<script>©<B></script>'],
  ['<style>a', '<style>b'],
  ['<p>a</p><div id="a', '<p>a</p><div id="b'],
  ['<p>a</p></div a', '<p>a</p></div b'],
  ['<p>\udc80</p>', '<p>\udc81</p>'],
  ['<a x="\udc80">', '<a x="\udc81">'],
  ['&#xdc80;', '\udc80'],
])('%j differs from %j', async (one, other) => {
  expect(await normal(one)).not.toBe(await normal(other));
});

test('a value that is not text is a failure', async () => {
  await expect(normal({ html: '<p>' })).rejects.toThrow(FilterFailure);
});
