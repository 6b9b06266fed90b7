import { HtmlRenderer, Parser } from 'commonmark';

export default ({ text }) => new HtmlRenderer().render(new Parser().parse(text));
