import inlined from '../assets/jordleImage.jpg?inline';
import { scriptUrl } from './script-url.js';

/** On a web host the picture is beside the script, where a strict policy allows it. Elsewhere it is inside. */
export const welcomeImage: string = /^https?:/.test(scriptUrl)
  ? new URL('jordleImage.jpg', scriptUrl).href
  : inlined;
