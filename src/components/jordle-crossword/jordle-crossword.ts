export class JordleCrossword extends HTMLElement {}
