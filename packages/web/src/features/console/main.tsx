import '../../kit/strict-content-policy.ts';
import { render } from 'preact';
import { language } from '../../kit/language.ts';
import { App } from './app.tsx';
import { say } from './words.ts';

document.documentElement.lang = language;
document.title = say('Applejack console');
render(<App />, document.body);
