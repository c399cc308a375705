import '../../kit/strict-content-policy.ts';
import { render } from 'preact';
import { townName } from '../../kit/brand.tsx';
import { language } from '../../kit/language.ts';
import { App } from './app.tsx';
import { say } from './words.ts';

document.documentElement.lang = language;
document.title = say('{town} console', { town: townName() });
render(<App />, document.body);
