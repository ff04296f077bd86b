<?php
// What each test wiki adds to the installer's LocalSettings.php.

$wgCSPHeader = true;
$wgDefaultUserOptions['uselivepreview'] = 1;
$wgShowExceptionDetails = true;
$wgJobRunRate = 0;
$wgRateLimits = [];
$wgCacheDirectory = "$IP/cache";
$wgLocalisationCacheConf['store'] = 'array';
$wgVisualEditorShowBetaWelcome = false;

// A stand-in for MobileFrontend, which Debian lacks. For a phone it does as that does up to 1.40:
// only modules for the target "mobile" load, and Mobile.js in place of Common.js.
if ( str_contains( $_SERVER['HTTP_USER_AGENT'] ?? '', 'Phone' ) ) {
	$wgDefaultSkin = 'minerva';
	$wgHooks['BeforePageDisplay'][] = static function ( $out ) {
		if ( version_compare( MW_VERSION, '1.41', '<' ) ) {
			$out->setTarget( 'mobile' );
		}
		$out->addModules( 'mobile.site' );
	};
	$wgResourceModules['mobile.site'] = [
		'class' => MediaWiki\ResourceLoader\WikiModule::class,
		'scripts' => [ 'MediaWiki:Mobile.js' ],
		'targets' => [ 'mobile' ],
	];
}
