<?php
/**
 * Deletes a site's puzzles only if its administrator said so when deactivating the plug-in.
 *
 * @package Jordle
 */

namespace Jordle;

defined( 'WP_UNINSTALL_PLUGIN' ) || exit;

require_once __DIR__ . '/includes/names.php';

function uninstall_from_site(): void {
	if ( get_option( DELETE_OPTION ) ) {
		$query = array(
			'post_type'   => POST_TYPE,
			'post_status' => array_keys( get_post_stati() ),
			'numberposts' => -1,
			'fields'      => 'ids',
		);
		foreach ( get_posts( $query ) as $id ) {
			wp_delete_post( $id, true );
		}
	}
	delete_option( DELETE_OPTION );
}

if ( is_multisite() ) {
	foreach ( get_sites( 'fields=ids&number=0' ) as $jordle_site ) {
		switch_to_blog( $jordle_site );
		uninstall_from_site();
		restore_current_blog();
	}
} else {
	uninstall_from_site();
}
