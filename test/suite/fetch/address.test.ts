import { expect, test } from 'vitest';
import { parseAddress, repositoryName, withoutCredentials } from '../../../src/suite/fetch/address.ts';

test.each([
  ['https://host.invalid/a/spec.git#v1.2', 'https://host.invalid/a/spec.git', 'v1.2', ''],
  ['https://host.invalid:8443/spec/#fix/#12:a/b:c#d', 'https://host.invalid:8443/spec/', 'fix/#12', 'a/b:c#d'],
  ['ssh://git@[::1]:22/spec#main', 'ssh://git@[::1]:22/spec', 'main', ''],
  ['git@host.invalid:a/spec.git#main:tests', 'git@host.invalid:a/spec.git', 'main', 'tests'],
  ['alias:spec#main', 'alias:spec', 'main', ''],
  ['file:///C:/my work/spec/.git#main:my tests', 'file:///C:/my work/spec/.git', 'main', 'my tests'],
  ['file://C:\\work\\spec#main', 'file://C:\\work\\spec', 'main', ''],
])('%s is an address', (text, url, ref, folder) => {
  expect(parseAddress(text)).toEqual({ url, ref, folder });
  expect(repositoryName(url)).toBe('spec');
});

test.each(['C:\\x#y', 'c:/x#y:z', 'C:x#y', '\\\\server\\share#y', '../spec#main:tests', 'spec#main:a', 'bundled'])(
  '%s is a path',
  (text) => expect(parseAddress(text)).toBeUndefined(),
);

test.each([
  ['http://host.invalid/spec#main', 'https://HOST/PATH'],
  ['git://host.invalid/spec#main', 'https://HOST/PATH'],
  ['ext::program#main', 'https://HOST/PATH'],
  ['--flag=host:spec#main', 'https://HOST/PATH'],
  ['ssh://-flag/spec#main', 'https://HOST/PATH'],
  ['ssh://-flag@host.invalid/spec#main', 'https://HOST/PATH'],
  ['git@host.invalid:-flag#main', 'https://HOST/PATH'],
  ['file:///a\nb#main', 'https://HOST/PATH'],
  ['https://host.invalid/spec', 'URL#REF'],
  ['https://host.invalid/spec#:tests', 'URL#REF'],
  ['https://host.invalid/spec#--flag', 'URL#REF'],
  ['https://host.invalid/spec#v*', 'URL#REF'],
  ...['..', 'a/../..', '/etc', '..\\a', 'C:/a'].map((path) => [`file:///spec#main:${path}`, 'inside the repository']),
])('%j is refused', (text, advice) => expect(() => parseAddress(text)).toThrow(advice));

test.each([
  'http://me:s3cret@host.invalid/spec#main',
  'https://s3cret@host.invalid/spec',
  'https://me:s3cret#s3cret@host.invalid/spec#main',
  'https://me:s3cret/s3cret@host.invalid/spec#main',
  'https://me:12/s3cret@host.invalid/spec#main',
  'https://host.invalid/spec?token=s3cret',
  'me:s3cret@host.invalid:spec#main',
])('the refusal of %s holds no credentials', (text) => {
  expect(() => parseAddress(text)).toThrow(/^(?!.*s3cret).*host\.invalid/);
});

test('a URL loses its credentials, and keeps the user that ssh needs', () => {
  expect(withoutCredentials("at 'https://a:b@c@host/x?t=1': no; ssh://git:pw@host/y git@host:z")).toBe(
    "at 'https://host/x': no; ssh://git@host/y git@host:z",
  );
});
