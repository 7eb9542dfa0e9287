import campaign.models.campaigns
import campaign.models.people
import django.db.models.deletion
import django.utils.timezone
import uuid
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):

    initial = True

    dependencies = [
        ('auth', '0012_alter_user_first_name_max_length'),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name='Campaign',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('slug', models.SlugField(help_text='It appears in addresses.', unique=True, verbose_name='short name')),
                ('name', models.CharField(max_length=100)),
                ('ruleset_name', models.CharField(max_length=50, verbose_name='ruleset')),
                ('first_date', models.DateField(editable=False, verbose_name='date of turn 1')),
                ('time_zone', models.CharField(default='UTC', max_length=64)),
                ('turn_days', models.PositiveSmallIntegerField(default=7, verbose_name="days for a turn's orders")),
                ('secret', models.CharField(default=campaign.models.campaigns.new_secret, editable=False, max_length=64)),
                ('practice', models.BooleanField(default=False, editable=False)),
                ('inputs', models.PositiveIntegerField(default=0, editable=False)),
            ],
        ),
        migrations.CreateModel(
            name='Profile',
            fields=[
                ('user', models.OneToOneField(on_delete=django.db.models.deletion.CASCADE, primary_key=True, serialize=False, to=settings.AUTH_USER_MODEL)),
                ('time_zone', models.CharField(blank=True, max_length=64)),
                ('new_address', models.EmailField(blank=True, max_length=254)),
            ],
        ),
        migrations.CreateModel(
            name='Report',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('undone', models.BooleanField(db_default=False, default=False, editable=False)),
                ('nation', models.CharField(max_length=60)),
                ('title', models.TextField()),
                ('document', models.JSONField()),
                ('next_deadline', models.DateTimeField(null=True)),
            ],
        ),
        migrations.CreateModel(
            name='Act',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('text', models.TextField(verbose_name='what')),
                ('made_at', models.DateTimeField(auto_now_add=True, verbose_name='when')),
                ('author', models.ForeignKey(null=True, on_delete=django.db.models.deletion.PROTECT, related_name='+', to=settings.AUTH_USER_MODEL)),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='acts', to='campaign.campaign')),
            ],
            options={
                'verbose_name': "GM's act",
                'verbose_name_plural': "GMs' log",
            },
        ),
        migrations.CreateModel(
            name='Commander',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('campaign', models.BigIntegerField(db_column='campaign_id')),
                ('key', models.CharField(max_length=300)),
                ('since', models.IntegerField()),
                ('until', models.IntegerField(default=2147483647)),
                ('nation', models.TextField()),
                ('name', models.TextField()),
            ],
            options={
                'abstract': False,
                'constraints': [models.UniqueConstraint(fields=('campaign', 'until', 'key'), name='campaign_commander_version')],
            },
        ),
        migrations.CreateModel(
            name='Decision',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('campaign', models.BigIntegerField(db_column='campaign_id')),
                ('key', models.CharField(max_length=300)),
                ('since', models.IntegerField()),
                ('until', models.IntegerField(default=2147483647)),
                ('nation', models.TextField()),
                ('text', models.TextField()),
                ('otherwise', models.TextField()),
                ('order', models.TextField()),
                ('field', models.TextField()),
                ('subject', models.TextField()),
            ],
            options={
                'abstract': False,
                'constraints': [models.UniqueConstraint(fields=('campaign', 'until', 'key'), name='campaign_decision_version')],
            },
        ),
        migrations.CreateModel(
            name='Erratum',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('undone', models.BooleanField(db_default=False, default=False, editable=False)),
                ('revision', models.PositiveIntegerField()),
                ('since', models.PositiveIntegerField()),
                ('audience', models.JSONField(null=True)),
                ('text', models.TextField()),
                ('made_at', models.DateTimeField(auto_now_add=True)),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='errata', to='campaign.campaign')),
            ],
            options={
                'verbose_name_plural': 'errata',
            },
        ),
        migrations.CreateModel(
            name='HandOver',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('nation', models.CharField(max_length=60)),
                ('turn', models.IntegerField()),
                ('sheet_stands', models.BooleanField()),
                ('note', models.TextField(blank=True)),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='hand_overs', to='campaign.campaign')),
                ('leaver', models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='+', to=settings.AUTH_USER_MODEL)),
            ],
        ),
        migrations.CreateModel(
            name='HouseRule',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('campaign', models.BigIntegerField(db_column='campaign_id')),
                ('key', models.CharField(max_length=300)),
                ('since', models.IntegerField()),
                ('until', models.IntegerField(default=2147483647)),
                ('setting', models.TextField()),
                ('value', models.TextField()),
            ],
            options={
                'abstract': False,
                'constraints': [models.UniqueConstraint(fields=('campaign', 'until', 'key'), name='campaign_houserule_version')],
            },
        ),
        migrations.CreateModel(
            name='Invitation',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('code', models.CharField(default=campaign.models.people.new_code, max_length=40, unique=True)),
                ('role', models.CharField(choices=[('gm', 'GM'), ('player', 'Player'), ('observer', 'Observer')], max_length=10)),
                ('nations', models.JSONField(default=list)),
                ('posts', models.JSONField(default=dict)),
                ('until', models.DateTimeField(null=True)),
                ('address', models.EmailField(blank=True, max_length=254)),
                ('expires', models.DateTimeField()),
                ('spent', models.BooleanField(default=False)),
                ('author', models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='+', to=settings.AUTH_USER_MODEL)),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='invitations', to='campaign.campaign')),
            ],
        ),
        migrations.CreateModel(
            name='Revision',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('undone', models.BooleanField(db_default=False, default=False, editable=False)),
                ('number', models.PositiveIntegerField()),
                ('turn', models.IntegerField()),
                ('kind', models.CharField(choices=[('import', 'Import'), ('stage', 'Stage'), ('declaration', 'Declaration'), ('correction', 'Correction'), ('team', 'Team'), ('rewind', 'Rewind')], max_length=12)),
                ('reason', models.TextField()),
                ('made_at', models.DateTimeField(auto_now_add=True)),
                ('stamps', models.JSONField(default=dict, editable=False)),
                ('author', models.ForeignKey(null=True, on_delete=django.db.models.deletion.PROTECT, related_name='+', to=settings.AUTH_USER_MODEL)),
                ('campaign', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='revisions', to='campaign.campaign')),
            ],
        ),
        migrations.AddField(
            model_name='campaign',
            name='latest_revision',
            field=models.OneToOneField(editable=False, null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='+', to='campaign.revision'),
        ),
        migrations.CreateModel(
            name='Roll',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('undone', models.BooleanField(db_default=False, default=False, editable=False)),
                ('revision', models.PositiveIntegerField()),
                ('turn', models.IntegerField()),
                ('rule', models.CharField(max_length=50)),
                ('subject', models.CharField(max_length=300)),
                ('label', models.TextField(verbose_name='for')),
                ('sides', models.PositiveSmallIntegerField()),
                ('dice', models.JSONField()),
                ('secret', models.BooleanField()),
                ('typed', models.BooleanField(verbose_name='rolled at the table')),
                ('campaign', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='+', to='campaign.campaign')),
            ],
        ),
        migrations.CreateModel(
            name='Seat',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('role', models.CharField(choices=[('gm', 'GM'), ('player', 'Player'), ('observer', 'Observer')], default='player', max_length=10)),
                ('nations', models.JSONField(blank=True, default=list)),
                ('posts', models.JSONField(blank=True, default=dict)),
                ('active', models.BooleanField(default=True)),
                ('until', models.DateTimeField(null=True)),
                ('lent', models.JSONField(default=dict)),
                ('token_hash', models.CharField(editable=False, max_length=64, null=True, unique=True)),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='seats', to='campaign.campaign')),
                ('user', models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='seats', to=settings.AUTH_USER_MODEL)),
            ],
        ),
        migrations.CreateModel(
            name='Letter',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('nations', models.JSONField(default=list)),
                ('made_at', models.DateTimeField(default=django.utils.timezone.now)),
                ('subject', models.TextField()),
                ('text', models.TextField(blank=True)),
                ('message_id', models.UUIDField(default=uuid.uuid4, editable=False)),
                ('status', models.CharField(choices=[('queued', 'Queued'), ('sent', 'Sent'), ('failed', 'Failed')], default='queued', max_length=10)),
                ('due', models.DateTimeField(default=django.utils.timezone.now)),
                ('tries', models.PositiveIntegerField(default=0)),
                ('problem', models.TextField(blank=True)),
                ('address', models.TextField(blank=True, verbose_name='sent to')),
                ('campaign', models.ForeignKey(null=True, on_delete=django.db.models.deletion.CASCADE, related_name='letters', to='campaign.campaign')),
                ('invitation', models.ForeignKey(null=True, on_delete=django.db.models.deletion.CASCADE, related_name='letters', to='campaign.invitation')),
                ('report', models.ForeignKey(null=True, on_delete=django.db.models.deletion.CASCADE, related_name='letters', to='campaign.report')),
                ('seat', models.ForeignKey(null=True, on_delete=django.db.models.deletion.CASCADE, related_name='letters', to='campaign.seat')),
            ],
        ),
        migrations.CreateModel(
            name='Stage',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('undone', models.BooleanField(db_default=False, default=False, editable=False)),
                ('turn', models.IntegerField()),
                ('part', models.PositiveSmallIntegerField(default=1)),
                ('attempt', models.PositiveSmallIntegerField(default=1)),
                ('name', models.CharField(max_length=30)),
                ('status', models.CharField(choices=[('open', 'Open'), ('closed', 'Closed'), ('published', 'Published')], default='open', max_length=10)),
                ('deadline', models.DateTimeField()),
                ('opened_after', models.PositiveIntegerField()),
                ('published_in', models.PositiveIntegerField(null=True)),
                ('seeding', models.PositiveSmallIntegerField(default=0)),
                ('open_seed_hash', models.CharField(max_length=64)),
                ('secret_seed_hash', models.CharField(max_length=64)),
                ('open_seed', models.CharField(blank=True, max_length=64)),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='stages', to='campaign.campaign')),
                ('resumes', models.OneToOneField(null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='resumed_by', to='campaign.stage')),
            ],
        ),
        migrations.CreateModel(
            name='Sheet',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('nation', models.CharField(max_length=60)),
                ('lines', models.JSONField(default=list)),
                ('carried', models.JSONField(default=list)),
                ('last_number', models.PositiveIntegerField(default=0)),
                ('ready', models.BooleanField(default=False)),
                ('done', models.JSONField(default=list)),
                ('saved_at', models.DateTimeField(null=True)),
                ('stage', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='sheets', to='campaign.stage')),
            ],
        ),
        migrations.CreateModel(
            name='Ruling',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('key', models.CharField(max_length=300)),
                ('question', models.TextField()),
                ('facts', models.JSONField()),
                ('answer', models.JSONField()),
                ('note', models.TextField(blank=True)),
                ('made_at', models.DateTimeField(auto_now_add=True)),
                ('author', models.ForeignKey(null=True, on_delete=django.db.models.deletion.PROTECT, related_name='+', to=settings.AUTH_USER_MODEL)),
                ('stage', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='rulings', to='campaign.stage')),
            ],
        ),
        migrations.AddField(
            model_name='report',
            name='stage',
            field=models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='reports', to='campaign.stage'),
        ),
        migrations.CreateModel(
            name='Draft',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('status', models.CharField(choices=[('queued', 'Queued'), ('running', 'Running'), ('asking', 'Asking'), ('ready', 'Ready'), ('failed', 'Failed')], default='queued', max_length=10)),
                ('lease', models.DateTimeField()),
                ('runs', models.PositiveSmallIntegerField(default=0)),
                ('inputs', models.PositiveIntegerField()),
                ('code_version', models.CharField(blank=True, max_length=64)),
                ('phases_done', models.PositiveSmallIntegerField(default=0)),
                ('failure', models.TextField(blank=True)),
                ('result', models.BinaryField(default=b'')),
                ('stage', models.OneToOneField(on_delete=django.db.models.deletion.CASCADE, related_name='draft', to='campaign.stage')),
            ],
        ),
        migrations.AddField(
            model_name='campaign',
            name='latest_stage',
            field=models.OneToOneField(editable=False, null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='+', to='campaign.stage'),
        ),
        migrations.CreateModel(
            name='Attachment',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('nation', models.CharField(max_length=60)),
                ('digest', models.CharField(max_length=64)),
                ('name', models.CharField(max_length=100)),
                ('content', models.BinaryField()),
                ('campaign', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='+', to='campaign.campaign')),
            ],
            options={
                'constraints': [models.UniqueConstraint(fields=('campaign', 'nation', 'digest'), name='one_file_each')],
            },
        ),
        migrations.CreateModel(
            name='Entry',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('undone', models.BooleanField(db_default=False, default=False, editable=False)),
                ('revision', models.PositiveIntegerField()),
                ('turn', models.IntegerField()),
                ('rule', models.CharField(max_length=50)),
                ('nation', models.CharField(max_length=60)),
                ('ledger', models.CharField(max_length=40)),
                ('account', models.CharField(max_length=300)),
                ('label', models.TextField(verbose_name='what')),
                ('amount', models.BigIntegerField()),
                ('working', models.TextField()),
                ('secret_working', models.TextField(blank=True)),
                ('order', models.TextField(blank=True)),
                ('campaign', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='+', to='campaign.campaign')),
                ('corrects', models.ForeignKey(null=True, on_delete=django.db.models.deletion.DO_NOTHING, related_name='corrections', to='campaign.entry')),
            ],
            options={
                'verbose_name_plural': 'entries',
                'indexes': [models.Index(fields=['campaign', 'nation', 'turn'], name='campaign_en_campaig_cc4de1_idx'), models.Index(fields=['campaign', 'revision'], name='campaign_en_campaig_937bb4_idx')],
            },
        ),
        migrations.CreateModel(
            name='Notice',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('undone', models.BooleanField(db_default=False, default=False, editable=False)),
                ('revision', models.PositiveIntegerField()),
                ('turn', models.IntegerField()),
                ('rule', models.CharField(max_length=50)),
                ('audience', models.JSONField(null=True)),
                ('text', models.TextField()),
                ('campaign', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='+', to='campaign.campaign')),
            ],
            options={
                'indexes': [models.Index(fields=['campaign', 'turn'], name='campaign_no_campaig_b8a56b_idx')],
            },
        ),
        migrations.AddConstraint(
            model_name='revision',
            constraint=models.UniqueConstraint(fields=('campaign', 'number'), name='revised_once'),
        ),
        migrations.AddIndex(
            model_name='roll',
            index=models.Index(fields=['campaign', 'turn'], name='campaign_ro_campaig_f28f9f_idx'),
        ),
        migrations.AddConstraint(
            model_name='seat',
            constraint=models.UniqueConstraint(fields=('user', 'campaign'), name='one_seat_each'),
        ),
        migrations.AddIndex(
            model_name='letter',
            index=models.Index(fields=['status', 'due'], name='campaign_le_status_0264e3_idx'),
        ),
        migrations.AddConstraint(
            model_name='stage',
            constraint=models.UniqueConstraint(fields=('campaign', 'turn', 'part', 'attempt'), name='one_stage_each'),
        ),
        migrations.AddConstraint(
            model_name='sheet',
            constraint=models.UniqueConstraint(fields=('stage', 'nation'), name='one_sheet_each'),
        ),
        migrations.AddConstraint(
            model_name='report',
            constraint=models.UniqueConstraint(fields=('stage', 'nation'), name='one_report_each'),
        ),
    ]
