import canonicalize from 'canonicalize';

export const refusals = [Error];
export default ({ text }) => canonicalize(JSON.parse(text));
