import { micromark } from 'micromark';

export default ({ text }) => micromark(text, { allowDangerousHtml: true, allowDangerousProtocol: true });
