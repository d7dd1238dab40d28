<?php
/**
 * The maker, in the place of the post editor.
 *
 * @package Jordle
 */

namespace Jordle;

defined( 'ABSPATH' ) || exit;

add_filter( 'replace_editor', __NAMESPACE__ . '\replace_editor', 10, 2 );

function replace_editor( $is_replaced, $post ) {
	if ( POST_TYPE !== $post->post_type ) {
		return $is_replaced;
	}
	// WordPress also asks while it sets the screen up, before it has checked the user.
	if ( did_action( 'current_screen' ) && current_user_can( 'edit_post', $post->ID ) ) {
		// None of them applies, and their tab would take width from the maker.
		add_filter( 'screen_options_show_screen', '__return_false' );
		enqueue_editor( $post );
		require_once ABSPATH . 'wp-admin/admin-header.php';
		show_editor( $post );
	}
	return true;
}

/** The maker's page. In a frame, its styles and the admin's do not meet. */
function maker_page(): string {
	$page = '<!doctype html><meta charset="utf-8"><base href="' . esc_url( plugin_dir_url( PLUGIN_FILE ) ) . '">';
	foreach ( array( 'maker.css', 'assets/hosted.css' ) as $path ) {
		$page .= '<link rel="stylesheet" href="' . esc_url( file_url( $path ) ) . '">';
	}
	$page .= '<main><h1 class="unseen" data-text="makerTitle"></h1><div id="maker" data-hosted></div></main>';
	foreach ( array( 'dist/jordle.standalone.js', 'scripts/maker.js' ) as $path ) {
		$page .= wp_get_script_tag( array( 'src' => file_url( $path ) ) );
	}
	return $page;
}

function enqueue_editor( \WP_Post $puzzle ): void {
	wp_enqueue_style( 'jordle-editor', file_url( 'assets/editor.css' ), array(), null );
	wp_enqueue_script( 'jordle-editor', file_url( 'assets/editor.js' ), array( 'wp-api-fetch' ), null, true );
	give_script(
		'jordle-editor',
		'jordleEditor',
		array(
			'id'         => $puzzle->ID,
			'kept'       => stored_text( $puzzle->ID ),
			'stored'     => describe( $puzzle ),
			'editUrl'    => get_edit_post_link( $puzzle->ID, 'raw' ),
			'mayPublish' => current_user_can( 'publish_posts' ),
			'languages'  => array(
				'maker'   => str_replace( '_', '-', get_user_locale() ),
				'readers' => str_replace( '_', '-', get_locale() ),
			),
			'timeZone'   => browser_time_zone(),
			'page'       => maker_page(),
			'texts'      => array(
				'edit'      => __( 'Edit puzzle', 'jordle' ),
				'publish'   => __( 'Publish', 'jordle' ),
				'update'    => __( 'Update', 'jordle' ),
				'submit'    => __( 'Submit for review', 'jordle' ),
				'saveDraft' => __( 'Save draft', 'jordle' ),
				'unpublish' => __( 'Switch to draft', 'jordle' ),
				'published' => __( 'Published', 'jordle' ),
				'draft'     => __( 'Not published', 'jordle' ),
				'changed'   => __( 'Unsaved changes', 'jordle' ),
				'saving'    => __( 'Saving…', 'jordle' ),
				'failed'    => __( 'Not saved. Your changes are still here.', 'jordle' ),
				'noMaker'   => __( 'The maker could not load. Reload the page.', 'jordle' ),
			),
		)
	);
}

function show_editor( \WP_Post $puzzle ): void {
	$is_new = 'auto-draft' === $puzzle->post_status;
	?>
	<div class="wrap jordle-editor">
		<div class="jordle-bar">
			<h1 id="jordle-title"><?php echo esc_html( $is_new ? __( 'New puzzle', 'jordle' ) : __( 'Edit puzzle', 'jordle' ) ); ?></h1>
			<code id="jordle-shortcode" dir="ltr" hidden><?php echo esc_html( shortcode_of( $puzzle->ID ) ); ?></code>
			<a id="jordle-revisions" hidden><?php esc_html_e( 'Revisions', 'jordle' ); ?></a>
			<span id="jordle-state" role="status"></span>
			<button id="jordle-draft" class="button" hidden></button>
			<button id="jordle-save" class="button button-primary" hidden></button>
		</div>
		<hr class="wp-header-end">
		<div id="jordle-fault" class="notice notice-error inline" role="alert" hidden>
			<p><span></span> <button class="button" hidden><?php esc_html_e( 'Save over it', 'jordle' ); ?></button></p>
		</div>
		<iframe id="jordle-maker" title="<?php esc_attr_e( 'Edit puzzle', 'jordle' ); ?>"></iframe>
	</div>
	<?php
}
