// A page opened from a folder can load no module, so there the classic script stands in. A web host needs none of this.
if (location.protocol === 'file:') {
  document.head.append(Object.assign(document.createElement('script'), { src: 'dist/jordle.standalone.js' }));
}
