/** The picture sits beside this module, and beside the bundles that inline it. */
export const welcomeImage: string = new URL('./jordleImage.jpg', import.meta.url).href;
