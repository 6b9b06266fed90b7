import { HtmlRenderer, Parser } from 'commonmark';
import { serve } from './serve.mjs';

serve((_, markdown) => new HtmlRenderer().render(new Parser().parse(markdown)));
