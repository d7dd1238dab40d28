import { escapeHtml } from '../../core/escape.js';
import type { VersionName } from '../../site/scorm/versions.js';

export const SCORM_PAGE = 'index.html';

const DIALECTS = {
  '1.2': {
    packaging: 'http://www.imsproject.org/xsd/imscp_rootv1p1p2',
    adl: 'http://www.adlnet.org/xsd/adlcp_rootv1p2',
    edition: '1.2',
    typeAttribute: 'scormtype',
  },
  '2004': {
    packaging: 'http://www.imsglobal.org/xsd/imscp_v1p1',
    adl: 'http://www.adlnet.org/xsd/adlcp_v1p3',
    edition: '2004 3rd Edition',
    typeAttribute: 'scormType',
  },
} as const;

/** SCORM 1.2 takes 200 characters, and XML has no way to write some. */
const toTitle = (text: string): string =>
  escapeHtml(
    [...text.replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, ' ')].slice(0, 200).join('').trim() || 'Jordle',
  );

/** `imsmanifest.xml`, for a package of one page. `id` is letters and digits. */
export function scormManifest(version: VersionName, id: string, heading: string): string {
  const { packaging, adl, edition, typeAttribute } = DIALECTS[version];
  const title = `<title>${toTitle(heading)}</title>`;
  return `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="jordle-${id}" version="1" xmlns="${packaging}" xmlns:adlcp="${adl}">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>${edition}</schemaversion>
  </metadata>
  <organizations default="course">
    <organization identifier="course">
      ${title}
      <item identifier="games" identifierref="page">
        ${title}
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="page" type="webcontent" adlcp:${typeAttribute}="sco" href="${SCORM_PAGE}">
      <file href="${SCORM_PAGE}"/>
    </resource>
  </resources>
</manifest>
`;
}
