import MarkdownIt from 'markdown-it';

const parser = new MarkdownIt('commonmark');
export default ({ text }) => parser.render(text);
