/** Stands in for `import.meta.url` in the classic script. It can be read only while the script first runs. */
export const scriptUrl: string = (document.currentScript as HTMLScriptElement | null)?.src ?? '';
