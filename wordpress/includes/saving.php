<?php
/**
 * The REST routes of the admin's screens. Neither gives out a word.
 *
 * @package Jordle
 */

namespace Jordle;

defined( 'ABSPATH' ) || exit;

add_action( 'rest_api_init', __NAMESPACE__ . '\register_routes' );

function register_routes(): void {
	register_rest_route(
		'jordle/v1',
		'/puzzles',
		array(
			'methods'             => 'GET',
			'callback'            => __NAMESPACE__ . '\list_puzzles',
			'permission_callback' => fn() => current_user_can( 'edit_posts' ),
		)
	);
	register_rest_route(
		'jordle/v1',
		'/puzzles/(?P<id>\d+)',
		array(
			'methods'             => 'POST',
			'callback'            => __NAMESPACE__ . '\save_puzzle',
			'permission_callback' => __NAMESPACE__ . '\may_save',
			'args'                => array(
				'kept'   => array(
					'type'     => 'string',
					'required' => true,
				),
				'status' => array(
					'type' => 'string',
					'enum' => array( 'draft', 'pending', 'publish' ),
				),
				'base'   => array( 'type' => 'string' ),
			),
		)
	);
}

/** Those that the user may place, for the block's menu. */
function list_puzzles(): array {
	$posts   = get_posts(
		array(
			'post_type'              => POST_TYPE,
			'post_status'            => 'any',
			'numberposts'            => -1,
			'update_post_meta_cache' => false,
		)
	);
	$puzzles = array();
	foreach ( $posts as $post ) {
		if ( is_published( $post ) || current_user_can( 'edit_post', $post->ID ) ) {
			$puzzles[] = array(
				'id'        => $post->ID,
				'changedAt' => $post->post_modified,
				'name'      => wp_specialchars_decode( $post->post_title, ENT_QUOTES ),
				'editUrl'   => get_edit_post_link( $post->ID, 'raw' ),
			);
		}
	}
	return $puzzles;
}

function refuse( string $code, string $message, int $status ): \WP_Error {
	return new \WP_Error( "jordle_$code", $message, array( 'status' => $status ) );
}

function may_save( \WP_REST_Request $request ) {
	$puzzle     = find_puzzle( $request['id'] );
	$is_allowed = $puzzle && current_user_can( 'edit_post', $puzzle->ID )
		&& ( 'publish' !== $request['status'] || current_user_can( 'publish_posts' ) );
	return $is_allowed ? true : refuse( 'forbidden', __( 'You are not allowed to edit this puzzle.', 'jordle' ), rest_authorization_required_code() );
}

/** What the editing screen knows of a puzzle, beside its words. */
function describe( \WP_Post $puzzle ): array {
	$revisions = wp_get_post_revisions( $puzzle->ID, array( 'fields' => 'ids' ) );
	return array(
		'status'       => $puzzle->post_status,
		'base'         => md5( stored_text( $puzzle->ID ) ),
		'revisionsUrl' => count( $revisions ) > 1 ? admin_url( 'revision.php?revision=' . reset( $revisions ) ) : null,
	);
}

function save_puzzle( \WP_REST_Request $request ) {
	$puzzle = find_puzzle( $request['id'] );
	$kept   = parse( $request['kept'] );
	if ( ! $kept ) {
		return refuse( 'invalid', __( 'That is not a puzzle.', 'jordle' ), 400 );
	}
	if ( 'trash' === $puzzle->post_status ) {
		return refuse( 'trashed', __( 'This puzzle is in the trash. Restore it in another tab, then save again.', 'jordle' ), 410 );
	}
	// As ASCII, which any database's character set holds.
	$text   = wp_json_encode( $kept, JSON_UNESCAPED_SLASHES );
	$before = stored_text( $puzzle->ID );
	if ( isset( $request['base'] ) && md5( $before ) !== $request['base'] && $before !== $text ) {
		return refuse( 'conflict', __( 'This puzzle was changed elsewhere after you opened it.', 'jordle' ), 409 );
	}
	$name = trim( $kept->list->name );
	$post = array(
		'ID'          => $puzzle->ID,
		'post_title'  => '' === $name ? __( 'Puzzle', 'jordle' ) . " $puzzle->ID" : esc_html( $name ),
		'post_status' => $request['status'] ?? ( 'auto-draft' === $puzzle->post_status ? 'draft' : $puzzle->post_status ),
	);
	// The words first, since updating the post makes their revision.
	if ( ! store_text( $puzzle->ID, $text ) || ! wp_update_post( wp_slash( $post ) ) ) {
		return refuse( 'database', __( 'The database did not take the puzzle.', 'jordle' ), 500 );
	}
	return describe( get_post( $puzzle->ID ) );
}
