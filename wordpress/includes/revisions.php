<?php
/**
 * Revisions of a puzzle. WordPress before 6.4 keeps none of a post's meta by itself.
 *
 * @package Jordle
 */

namespace Jordle;

defined( 'ABSPATH' ) || exit;

add_filter( 'wp_save_post_revision_post_has_changed', __NAMESPACE__ . '\has_changed', 10, 3 );
add_action( '_wp_put_post_revision', __NAMESPACE__ . '\fill_revision' );
add_action( 'wp_restore_post_revision', __NAMESPACE__ . '\restore_revision', 10, 2 );
add_filter( 'wp_get_revision_ui_diff', __NAMESPACE__ . '\add_differences', 10, 3 );

function has_changed( $has_changed, $revision, $post ) {
	return $has_changed || ( POST_TYPE === $post->post_type && stored_text( $revision->ID ) !== stored_text( $post->ID ) );
}

function fill_revision( $revision_id ): void {
	$puzzle = find_puzzle( wp_is_post_revision( $revision_id ) );
	if ( $puzzle ) {
		store_text( $revision_id, stored_text( $puzzle->ID ) );
	}
}

function restore_revision( $post_id, $revision_id ): void {
	if ( find_puzzle( $post_id ) && stored_text( $revision_id ) ) {
		store_text( $post_id, stored_text( $revision_id ) );
		wp_save_post_revision( $post_id );
	}
}

/** A picture or a sound is too long to show, and its hash still shows a change. */
function show_value( $value ): string {
	$text = is_string( $value ) ? $value : wp_json_encode( $value );
	return 0 === strpos( $text, 'data:' ) ? '[' . substr( md5( $text ), 0, 8 ) . ']' : $text;
}

/** A revision's rows and its settings, each as a line of text. */
function show_revision( $revision ): array {
	$list     = parse( $revision ? stored_text( $revision->ID ) : '' )->list ?? null;
	$rows     = array();
	$settings = array();
	foreach ( $list->rows ?? array() as $row ) {
		$cells = array_filter( array_diff_key( (array) $row, array( 'id' => true ) ) );
		$first = array_intersect_key( array_fill_keys( array( 'date', 'word', 'clue' ), '' ), $cells );

		$rows[] = implode( ' · ', array_map( __NAMESPACE__ . '\show_value', array_merge( $first, $cells ) ) );
	}
	$named = array( 'games' => $list->games ?? '' ) + (array) ( $list->settings ?? array() ) + (array) ( $list->colors ?? array() );
	foreach ( array_filter( $named ) as $name => $value ) {
		$settings[] = "$name: " . show_value( $value );
	}
	return array(
		'words'    => $rows,
		'settings' => $settings,
	);
}

/** Only the lines that differ, so that one correction is not lost in a year of rows. All, if they only moved. */
function compare_lines( array $before, array $after ): string {
	$gone  = array_diff( $before, $after );
	$added = array_diff( $after, $before );
	$sides = $gone || $added ? array( $gone, $added ) : array( $before, $after );
	return wp_text_diff( implode( "\n", $sides[0] ), implode( "\n", $sides[1] ) );
}

function add_differences( $fields, $from, $to ) {
	if ( ! find_puzzle( $to->post_parent ) || ! current_user_can( 'edit_post', $to->post_parent ) ) {
		return $fields;
	}
	$before = show_revision( $from );
	$after  = show_revision( $to );
	$names  = array(
		'words'    => __( 'Words', 'jordle' ),
		'settings' => __( 'Settings', 'jordle' ),
	);
	foreach ( $names as $part => $name ) {
		$diff = compare_lines( $before[ $part ], $after[ $part ] );
		if ( $diff ) {
			$fields[] = array(
				'id'   => "jordle_$part",
				'name' => $name,
				'diff' => $diff,
			);
		}
	}
	return $fields;
}
