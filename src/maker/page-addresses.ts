// The maker and the class report are two pages, or the two faces of the one-file maker.
import { isOneFile } from './outputs/downloads.js';

export const makerAddress = (): string => (isOneFile() ? location.pathname : 'maker.html');

/** @param id That of any attempt in the report to show. */
export const reportAddress = (id?: string): string =>
  `${isOneFile() ? location.pathname : 'report.html'}?report${id ? `=${encodeURIComponent(id)}` : ''}`;
